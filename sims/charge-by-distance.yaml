title: From how far can a brawler charge?
ruleset: evolution
maneuvers: [charge]
actor: brawler
target: scout
base_label: a full turn
variants:
  restricted: { situation.restricted: true }
sweep:
  situation.distance: 1..12
charts: [damage]
trials: 5000
