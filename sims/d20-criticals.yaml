title: Should a critical hit do maximum damage, or double dice?
about: >-
  On average, doubled dice do one point more for each die than their maximum, which is at most a tenth of a point an
  attack. What the maximum buys is a floor: no critical hit is ever a feeble one.
ruleset: d20
maneuvers: [attack]
actor: { str: 16, attack_bonus: 5 }
target: { ac: 15 }
base_label: double dice
variants:
  maximum damage: house-rules/maximum-criticals.yaml
sweep:
  actor.weapon: [dagger, longsword, greataxe, greatsword]
metrics:
  critical_damage: { value: damage, given: crit, label: Damage of a critical hit }
charts: [critical_damage, damage]
trials: 50000
