title: Which Collective maneuvers are worth using in a duel?
about: >-
  A 1st-level fighter, playing as well as can be, meets a foe who only closes in and attacks. Defenses are judged on hit
  points kept, and captures on foes taken alive.
ruleset: collective
balance: true
sides:
  hero: [fighter]
  foe: [{}]
sweep:
  foe: [town-guard, fighter, thug]
expect: kick is not a trap
