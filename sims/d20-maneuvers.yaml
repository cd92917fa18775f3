title: What do the maneuvers of d20 do to a 5th-level fighter's damage?
about: >-
  A power attack, a knock-out, a grapple, a shove or a disarm takes the first of two attacks, and the second is plain.
  After a shove, it has advantage. Help shows the two attacks of a like ally, for which the helper gives up its own. The
  off-hand attack is shown alone, and comes on top of the two.
ruleset: d20
maneuvers: [attack, power-attack, knock-out, grapple, shove, disarm, help, off-hand]
actor: { use: fighter, level: 5, weapon: shortsword, shield: false, ac: 16, off_hand: true }
target: captain
sweep:
  target.ac: 10..22 step 2
charts: [damage]
trials: 10000
