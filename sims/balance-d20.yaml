title: Which d20 maneuvers are worth using in a duel?
about: >-
  A duelist with two attacks and a second blade, playing as well as can be, meets a foe who only attacks. Both have few
  hit points, so that best play is solved. Defenses are judged on hit points kept, and Knock Out on foes taken alive.
ruleset: d20
balance: true
sides:
  hero: [{ hp: 5, ac: 15, str: 14, athletics: 4, attacks: 2, off_hand: true, parry: 2, weapon: dagger }]
  foe: [{ hp: 9, ac: 16, str: 14, weapon: club }]
judge: { maneuvers: [power-attack, knock-out, grapple, shove, disarm, dodge, off-hand, parry] }
rules: { off-hand.weapon: 1d4 }
