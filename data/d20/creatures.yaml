# Generic creatures of our own. Any can be changed where it is used: { use: fighter, level: 9 }.
# `quintain rules d20` lists the stats.

# Adventurers, whose numbers follow their level.
fighter:
  str: "=16 + 2 * (level >= 4) + 2 * (level >= 8)"
  dex: 12
  con: 14
  hp: "=4 + level * (6 + floor((con - 10) / 2))"
  ac: 18
  shield: true
  attacks: "=1 + (level >= 5) + (level >= 11) + (level >= 20)"
  athletics: "=proficiency + floor((str - 10) / 2)"
  saves.str: "=proficiency + floor((str - 10) / 2)"
  saves.con: "=proficiency + floor((con - 10) / 2)"
  weapon: longsword
berserker: { use: fighter, ac: 15, shield: false, weapon: greataxe }
skirmisher:
  str: 10
  dex: "=16 + 2 * (level >= 4) + 2 * (level >= 8)"
  con: 12
  hp: "=3 + level * (5 + floor((con - 10) / 2))"
  ac: "=12 + floor((dex - 10) / 2)"
  acrobatics: "=proficiency + floor((dex - 10) / 2)"
  saves.dex: "=proficiency + floor((dex - 10) / 2)"
  off_hand: true
  weapon: shortsword
archer: { use: skirmisher, off_hand: false, attacks: "=1 + (level >= 5)", weapon: longbow }

# Foes.
commoner: { level: 0, hp: 4, weapon: club }
raider: { hp: 9, ac: 13, str: 12, dex: 13, weapon: scimitar }
guard: { hp: 12, ac: 16, shield: true, str: 13, con: 12, weapon: spear }
hound: { hp: 11, ac: 13, str: 12, dex: 15, con: 12, weapon: { damage: 2d4, finesse: true, natural: true } }
captain: { level: 3, hp: 55, ac: 17, str: 16, dex: 13, con: 14, attacks: 2, athletics: 5, parry: 2 }
brute: { level: 2, hp: 60, ac: 11, str: 19, dex: 8, con: 16, size: large, weapon: { damage: 2d8 } }
giant: { level: 6, hp: 110, ac: 14, str: 22, dex: 8, con: 19, size: huge, attacks: 2, weapon: { damage: 3d8 } }
