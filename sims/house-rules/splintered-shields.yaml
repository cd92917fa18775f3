title: Shields shall be splintered
ruleset: d20
conditions:
  splintered: { rule: Its shield is gone., defense: -rules.core.shield_ac, lasts: day }
triggers:
  splinter:
    rule: A shield can be splintered to stop one blow. It is kept for a blow that would drop its bearer, or a heavy one.
    on: damaged
    parameters:
      heavy_blow:
        { default: 1000, meaning: The damage from which a blow is stopped even if it would not drop the bearer }
    if: target.shield and not target.splintered and damage >= min(target.hp, heavy_blow)
    steps:
      - set: { damage: 0 }
      - apply: splintered
      - metric: shields_splintered
