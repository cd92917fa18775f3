title: Maximum criticals
ruleset: d20
triggers:
  maximum-critical:
    rule: A critical hit does the most that its dice can show, in place of rolling them twice.
    on: hit
    if: critical
    steps:
      - set: { damage: dice_max + bonus }
