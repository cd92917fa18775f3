title: Should a slinger shoot, aim or stand on overwatch?
ruleset: evolution
maneuvers: [attack, aim, overwatch]
actor: slinger
target: scout
charts: [damage]
trials: 10000
