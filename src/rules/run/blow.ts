/** Places in the list of numbers that describes the attack in hand. */
export const TO_HIT = 0;
export const DEFENSE = 1;
export const HAS_ADVANTAGE = 2;
export const HAS_DISADVANTAGE = 3;
export const NATURAL = 4;
export const MARGIN = 5;
export const CRITICAL_HIT = 6;
export const DICE = 7;
export const DICE_MAX = 8;
export const BONUS = 9;
export const DAMAGE = 10;
export const BLOW_WIDTH = 11;

/** What a formula can read of an attack. */
export const BLOW_WORDS = {
  to_hit: { place: TO_HIT, meaning: "Added to the attack roll; 0 but for conditions and earlier triggers" },
  defense: { place: DEFENSE, meaning: "Added to what the roll needs, whichever way AC runs" },
  advantage: { place: HAS_ADVANTAGE, isTruth: true, meaning: "It rolls twice and keeps the better" },
  disadvantage: {
    place: HAS_DISADVANTAGE,
    isTruth: true,
    meaning: "It rolls twice and keeps the worse; the two cancel",
  },
  natural: { place: NATURAL, meaning: "What the attack die shows; 0 where there was no roll" },
  margin: { place: MARGIN, meaning: "How far the roll is above what it needed; below 0 on a miss" },
  critical: {
    place: CRITICAL_HIT,
    isTruth: true,
    meaning: "A critical hit; in a game with none, a hit on the die's highest total",
  },
  dice: { place: DICE, meaning: "What the damage dice show" },
  dice_max: { place: DICE_MAX, meaning: "The most that they can show, before a critical hit adds more" },
  bonus: { place: BONUS, meaning: "What is added to those dice" },
  damage: { place: DAMAGE, meaning: "Its damage" },
};

export type BlowWord = keyof typeof BLOW_WORDS;

const BEFORE: BlowWord[] = ["to_hit", "defense", "advantage", "disadvantage"];
const ROLLED: BlowWord[] = ["natural", "margin"];
const LANDED: BlowWord[] = [...ROLLED, "critical", "dice", "dice_max", "bonus", "damage"];

/** The moments at which a trigger can fire: whose it usually is, what it can read, and what it can change. */
export const EVENTS = {
  attack: { meaning: "Before the attack roll", owner: "actor", reads: BEFORE, sets: BEFORE },
  hit: {
    meaning: "Once a hit's normal damage is rolled, before any maneuver multiplies or divides it",
    owner: "actor",
    reads: LANDED,
    sets: ["damage"],
  },
  miss: { meaning: "After a miss", owner: "actor", reads: ROLLED, sets: [] },
  damaged: { meaning: "As any damage is about to be taken", owner: "target", reads: LANDED, sets: ["damage"] },
  dropped: { meaning: "Once damage has taken the target to 0 hp", owner: "target", reads: LANDED, sets: [] },
} satisfies Record<string, { meaning: string; owner: Role; reads: BlowWord[]; sets: BlowWord[] }>;

export type Role = "actor" | "target";

/** The moments that are one creature's, which is then both actor and target. Only a fight has them. */
export const TIMES = {
  fight_start: "Before the first turn of an encounter",
  round_start: "As a round starts",
  turn_start: "As its turn starts",
  turn_end: "As its turn ends",
  round_end: "As a round ends",
  fight_end: "Once a side is beaten",
  rest: "As it rests between encounters",
};
export type Time = keyof typeof TIMES;

/** A key of EVENTS or of TIMES, or `roll.outcome`. */
export type Moment = string;

export function eventOf(moment: Moment): { owner: Role; reads: readonly BlowWord[]; sets: readonly BlowWord[] } {
  return Object.hasOwn(EVENTS, moment)
    ? EVENTS[moment as keyof typeof EVENTS]
    : { owner: "actor", reads: [], sets: [] };
}

/** What came of the actor's first attack. */
export const NOT_MADE = 0;
export const A_MISS = 1;
export const A_HIT = 2;
export const A_CRITICAL = 3;

/** A referee numbers the moments from these, and then goes on to those of its book's rolls. */
export const MOMENTS: readonly Moment[] = [...Object.keys(EVENTS), ...Object.keys(TIMES)];
export const MOMENT_NUMBERS = Object.fromEntries(MOMENTS.map((moment, number) => [moment, number])) as Record<
  keyof typeof EVENTS | Time,
  number
>;
export const {
  attack: ON_ATTACK,
  hit: ON_HIT,
  miss: ON_MISS,
  damaged: ON_DAMAGED,
  dropped: ON_DROPPED,
} = MOMENT_NUMBERS;
