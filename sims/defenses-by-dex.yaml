title: Should a clumsy thief dodge or parry?
ruleset: collective
maneuvers: [stand, dodge, parry]
actor: { use: thief, level: 6 }
target: ogre
sweep:
  actor.dex: 4..18 step 2
charts: [damage_taken]
trials: 10000
