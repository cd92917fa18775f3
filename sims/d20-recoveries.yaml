title: How well does a d20 fighter recover from a grapple, a fall or a disarm?
about: >-
  A grapple does nothing to its damage, and an escape costs its action. Attacking from the ground or with bare hands about
  halves the damage, but standing up or picking up the weapon costs no attack, and gives all of it back.
ruleset: d20
maneuvers: [attack, escape, stand-up, pick-up]
actor: { use: fighter, level: 3 }
target: captain
sweep:
  actor.conditions: [grappled, prone, disarmed]
charts: [damage, success]
trials: 10000
