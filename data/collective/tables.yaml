# The D&D Collective gives no tables of its own for these, so they follow AD&D 2nd edition.
# A table keyed by a number reads "from this level or score up".

classes:
  # thac0 is a formula of level, or a table.
  # A class gains a hit die a level up to last_hit_die, then hp_after a level.
  warrior:
    thac0: 21 - level
    hit_die: 10
    last_hit_die: 9
    hp_after: 3
    save: &warrior-saves { 1: 17, 3: 16, 5: 14, 7: 13, 9: 11, 11: 10, 13: 8, 15: 7, 17: 6 }
    attacks: { 1: 1, 7: 3/2, 13: 2 }
    is_warrior: true
  priest:
    thac0: 20 - 2 * floor((level - 1) / 3)
    hit_die: 8
    last_hit_die: 9
    hp_after: 2
    save: { 1: 15, 4: 14, 7: 12, 10: 11, 13: 10, 16: 9, 19: 7 }
  rogue:
    thac0: 20 - floor((level - 1) / 2)
    hit_die: 6
    last_hit_die: 10
    hp_after: 2
    save: { 1: 15, 5: 13, 9: 11, 13: 9, 17: 7, 21: 5 }
    backstab: { 1: 2, 5: 3, 9: 4, 13: 5 }
  wizard:
    thac0: 20 - floor((level - 1) / 3)
    hit_die: 4
    last_hit_die: 10
    hp_after: 1
    save: { 1: 12, 6: 10, 11: 8, 16: 6, 21: 4 }
  monster:
    thac0: 19 - 2 * floor((level - 1) / 2)
    hit_die: 8
    save: *warrior-saves

armor:
  none: 10
  leather: 8
  studded: 7
  scale: 6
  chain: 5
  banded: 4
  plate-mail: 3
  field-plate: 2
  full-plate: 1

# A ruling: the Collective's table of item saves was not found, so this is Normal Blow from AD&D 1st edition.
item_saves:
  hard-metal: 2
  leather: 2
  thick-wood: 3
  cloth: 3
  thin-wood: 6
  paper: 6
  stone: 7
  soft-metal: 9
  bone: 10
  ceramic: 12
  crystal: 14
  glass: 15

# These three apply when core.ability_bonus is adnd2e.
strength_to_hit: { 1: -5, 2: -3, 4: -2, 6: -1, 8: 0, 17: 1, 18/51: 2, 18/00: 3, 21: 4, 23: 5, 24: 6, 25: 7 }
strength_damage:
  {
    1: -4,
    2: -2,
    3: -1,
    6: 0,
    16: 1,
    18: 2,
    18/01: 3,
    18/76: 4,
    18/91: 5,
    18/00: 6,
    19: 7,
    20: 8,
    21: 9,
    22: 10,
    23: 11,
    24: 12,
    25: 14,
  }
dexterity_defense: { 1: -5, 3: -4, 4: -3, 5: -2, 6: -1, 7: 0, 15: 1, 16: 2, 17: 3, 18: 4, 21: 5, 24: 6 }
