title: A sap with a save
ruleset: d20
stats:
  sneak_dice: { default: "=ceil(level / 2)", meaning: Extra d6 on a blow from hiding }
maneuvers:
  sap:
    rule: A blow from hiding, with extra dice. The target is knocked out unless it saves, against a DC that grows with the damage.
    purpose: capture
    cost: action
    reach: melee
    parameters: { base_dc: 10, damage_divisor: 2 }
    steps:
      - attack: { damage_bonus: "roll(actor.sneak_dice, 6)" }
        hit:
          - save: { ability: con, dc: base_dc + floor(damage / damage_divisor) }
            fail: [{ apply: knocked_out }, { apply: spared }, { metric: knocked_out }]
    metrics: { knocked_out: Target knocked out }
