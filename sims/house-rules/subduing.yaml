title: Subduing blows
ruleset: d20
maneuvers:
  subdue:
    rule: An attack at −1 to hit and damage. A foe that it drops is taken alive if it makes a Con save.
    purpose: capture
    reach: melee
    parameters: { penalty: 1, dc: 10 }
    steps:
      - attack: { to_hit: -penalty, damage_bonus: -penalty }
        hit:
          - save: { ability: con, dc: dc }
            if: target.hp <= 0
            pass: [{ apply: spared }, { metric: captured }]
