# Damage follows the SRD 5.1.
none: { damage: 1, natural: true, about: Bare hands }
dagger: { damage: 1d4, finesse: true }
club: { damage: 1d4 }
mace: { damage: 1d6 }
spear: { damage: 1d6 }
scimitar: { damage: 1d6, finesse: true }
shortsword: { damage: 1d6, finesse: true }
rapier: { damage: 1d8, finesse: true }
longsword: { damage: 1d8 }
glaive: { damage: 1d10 }
greataxe: { damage: 1d12 }
greatsword: { damage: 2d6 }
shortbow: { damage: 1d6, ranged: true }
longbow: { damage: 1d8, ranged: true }
