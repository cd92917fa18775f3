title: What do Dodge, Parry and running away do against a brute, in d20?
ruleset: d20
maneuvers: [dodge, parry, flee]
actor: captain
target: brute
sweep:
  actor.ac: 10..22 step 2
charts: [damage_taken]
trials: 10000
