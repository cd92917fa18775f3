title: Is a helmet or a shield easier to knock away than a two-handed artifact?
ruleset: collective
maneuvers: [disarm]
actor: barbarian
target: { str: 10, shield: medium, weapon: { use: two-handed-sword, artifact: true } }
sweep:
  situation.aim: [weapon, shield, helmet]
charts: [disarmed]
trials: 10000
