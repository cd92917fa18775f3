title: How many holders of each size fit around one creature?
ruleset: evolution
maneuvers: [break-grapple]
sweep:
  situation.group: [4, 8, 9]
  target.size: [small, medium]
trials: 5000
