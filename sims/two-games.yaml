title: How do Disarm and Charge compare between Collective and Evolution?
about: >-
  Each game has a mirror match of seasoned warriors. “Works” is a hit for an attack or a charge, and a lost weapon for
  a disarm. A Collective charge doubles the damage, where Evolution's only closes the distance.
maneuvers: [attack, charge, disarm]
games:
  collective:
    actor: { use: fighter, level: 5 }
    target: "=actor"
    metrics:
      works: { value: disarmed or damage > 0, label: It works }
      dealt: { value: 100 * damage / target.hp, label: Percent of the target's hp dealt }
  evolution:
    actor: brawler
    target: "=actor"
    metrics:
      works: { value: success or hit, label: It works }
      dealt: { value: 100 * damage / target.hp, label: Percent of the target's hp dealt }
charts: [works, dealt]
