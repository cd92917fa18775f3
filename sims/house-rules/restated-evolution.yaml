title: Trip, restated
about: A built-in maneuver written as steps, which gives the very same numbers. In a fight, a rider checks with its mount's rank.
ruleset: evolution
maneuvers:
  my-trip:
    rule: A contest of Combat or Acrobatics. The target falls Prone, and on a critical success the actor may try a pin.
    reach: melee
    parameters: { ac: 6, rider_dc: 10 }
    needs: { if: not target.prone and not target.lifted, else: the target is not on its feet }
    steps:
      - provoke:
        fail: [stop]
      - attack: { ac: ac, deals: none }
        miss: [stop]
      - opposed: { with: "max(actor.combat, actor.acrobatics)", against: "max(target.combat, target.acrobatics)" }
        win:
          - apply: prone
          - metric: { success: true, critical: critical }
          - if: target.mounted
            then: &unseat [{ apply: unseated }, { metric: unseated }]
            else:
              - check: { by: target, with: target.acrobatics, dc: rider_dc }
                if: target.ridden
                fail: *unseat
          - spend: swift
            if: critical
            then:
              - opposed:
                  with: max(actor.combat, actor.athletics)
                  against: max(target.combat, target.athletics, target.acrobatics)
                win: [{ apply: pinned }, { metric: pinned }]
