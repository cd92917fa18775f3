title: What do Dodge, Parry and running away do against a brute, in d20?
about: >-
  The brute makes one attack. Whoever flees takes it undefended, as an opportunity attack, so that line is also what doing
  nothing costs. Parry takes off the same at each AC, and Dodge takes off more, but costs the action.
ruleset: d20
maneuvers: [dodge, parry, flee]
actor: captain
target: brute
sweep:
  actor.ac: 10..22 step 2
charts: [damage_taken]
trials: 10000
