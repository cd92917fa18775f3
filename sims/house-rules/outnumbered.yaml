title: Outnumbered
ruleset: d20
triggers:
  outnumbered:
    rule: A creature that two foes or more are engaged with has a worse AC.
    on: attack
    owner: target
    parameters: { penalty: 1, foes: 2 }
    if: adjacent and 1 + allies_engaged >= foes
    steps:
      - add: { defense: -penalty }
