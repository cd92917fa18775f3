title: How well does a d20 fighter recover from a grapple, a fall or a disarm?
ruleset: d20
maneuvers: [attack, escape, stand-up, pick-up]
actor: { use: fighter, level: 3 }
target: captain
sweep:
  actor.conditions: [grappled, prone, disarmed]
charts: [damage, success]
trials: 10000
