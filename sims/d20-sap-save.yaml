title: Does a sap with a save at DC 10 + half the damage scale with level?
about: >-
  A skirmisher saps a fighter of the same level. With dice that grow with level, the DC runs away from the save. With
  the weapon alone, the fighter's save grows faster than the DC.
house_rules: house-rules/sap-with-a-save.yaml
maneuvers: [sap]
actor: skirmisher
target: { use: fighter, level: "=actor.level" }
base_label: a d6 every other level
variants:
  weapon alone: { actor.sneak_dice: 0 }
sweep:
  actor.level: 1..19 step 2
metrics:
  out_if_hit: { value: knocked_out, given: hit, label: Target knocked out }
charts: [out_if_hit]
trials: 20000
