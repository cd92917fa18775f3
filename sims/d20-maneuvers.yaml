title: What do the maneuvers of d20 do to a 5th-level fighter's damage?
about: A grapple, a shove or a disarm takes the first of two attacks. After a shove, the second has advantage.
ruleset: d20
maneuvers: [attack, power-attack, knock-out, grapple, shove, disarm, help, off-hand]
actor: { use: fighter, level: 5, off_hand: true }
target: captain
sweep:
  target.ac: 10..22 step 2
charts: [damage, success]
trials: 10000
