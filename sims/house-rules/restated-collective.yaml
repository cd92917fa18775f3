title: Sap and Bash, restated
about: Two built-in maneuvers written as steps, which give the very same numbers. Copy one to start a rule of your own.
ruleset: collective
maneuvers:
  my-sap:
    rule: From behind, at a penalty. Each point of the multiplied blow above Con adds to the chance of a knock-out.
    purpose: capture
    cost: P
    parameters: { to_hit: -4, sap_multiplier: 5, blunt_multiplier: 2, percent_per_point: 5, real_divisor: 10 }
    needs:
      - { if: target.behind, else: needs the actor behind the target }
      - { if: not actor.weapon.ranged, else: needs a melee weapon }
    steps:
      - attack: { to_hit: to_hit, deals: 0 }
        hit:
          - let:
              multiplier: if(actor.weapon.kind == sap, sap_multiplier, if(actor.weapon.kind == blunt, blunt_multiplier, 1))
              blow: floor(damage * multiplier)
              percent: (blow - target.con) * percent_per_point
          - damage: blow / real_divisor
          - { if: percent < 1, then: stop }
          - let: { spare: percent - d100 }
          - if: spare >= 0
            then:
              - apply: knocked_out
              - metric: { knocked_out: true, minutes: spare }
    metrics:
      knocked_out: Target knocked out
      minutes: { label: Minutes unconscious, given: a knock-out }

  my-bash:
    rule: A quarter of normal damage, and a stun unless the target passes a check on the better of Str and Con.
    parameters: { damage_divisor: 4, size_step: 5, stun_segments: 1 }
    needs: { if: not actor.weapon.ranged, else: needs a melee weapon }
    steps:
      - attack: { deals: damage / damage_divisor }
        hit:
          - check:
              by: target
              with: max(target.str, target.con)
              penalty: actor.str + size_step * (actor.size_step - target.size_step)
            fail:
              - { apply: stunned, lasts: stun_segments segments }
              - metric: stunned
