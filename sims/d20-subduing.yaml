title: Subduing at −1 to hit and damage, with a save to survive. What does a prisoner cost?
about: >-
  Only the last blow needs to be a subduing one, so a fighter who waits until the guard is within a blow of dropping
  takes as many prisoners or more, and against a guard that takes several blows gives up far fewer wins.
house_rules: house-rules/subduing.yaml
sides:
  hero: [fighter]
  foe: [guard]
base_label: kill
variants:
  always subdue: { hero.tactic: [subdue] }
  subdue at the end: { hero.tactic: [{ do: subdue, if: target.hp <= 10 }, attack] }
sweep:
  foe.hp: 10..30 step 5
metrics:
  prisoner: foe.knocked_out > 0
charts: [prisoner, hero.wins]
trials: 10000
