title: How much of a +3 glass wand does one cleave destroy, held or lying loose?
ruleset: collective
maneuvers: [cleave]
actor: barbarian
target: knight
situation: { item: { material: glass, plus: 3, xp: 3000 } }
sweep:
  situation.item.attended: [true, false]
charts: [plus_lost]
trials: 10000
