title: The wary attack
ruleset: d20
conditions:
  hampered: { rule: It is worse to hit with., to_hit: -amount, lasts: 1 round }
maneuvers:
  wary-attack:
    rule: The actor gives up N to hit, and its foe loses N to hit until the actor's next turn.
    choose: { n: 1..5 }
    steps:
      - attack: { to_hit: -n }
      - { apply: hampered, amount: n }
