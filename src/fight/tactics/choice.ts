import type { Chance } from "../../chance/chance.ts";
import { type Action, type Battle, type Combatant, type Mind, OFFERED, type Order } from "../../engine/battle.ts";
import { type Outcome, WORKED } from "../../engine/maneuver.ts";
import type { Focus } from "../../engine/reading.ts";
import { remembering } from "../../formula/remembering.ts";
import { type Ledger, UNTRACKED } from "../ledger.ts";
import type { Appeal } from "./aim.ts";
import type { MomentLine } from "./read-tactic.ts";

/** One line of a creature's list, bound to a battle. A mind hands it back as its order, with the target filled in. */
export class Choice implements Order, Focus<Combatant> {
  readonly needs: number;
  target: Combatant;
  condition: (() => number) | undefined = undefined;
  /** Undefined picks at random. */
  appeal: Appeal | undefined = undefined;
  /** Linked by the first tactic that needs them. */
  aim: ((chance: Chance) => unknown) | undefined = undefined;
  fits: ((other: Combatant) => unknown) | undefined = undefined;

  constructor(
    readonly line: MomentLine,
    readonly action: Action,
    public candidates: readonly Combatant[],
    private readonly slot: number,
    private readonly ledger: Ledger,
  ) {
    this.needs = action.needs;
    this.target = candidates[0]!;
  }

  record(outcome: Outcome): void {
    if (this.slot !== UNTRACKED) this.ledger.record(outcome === WORKED ? this.slot + 1 : this.slot);
  }

  recordAll(uses: number, worked: number): void {
    if (this.slot === UNTRACKED) return;
    this.ledger.add(this.slot, uses);
    this.ledger.add(this.slot + 1, worked);
  }
}

const MOST_TABLES = 1000;
/** Given the needs of each line, in JSON. A search makes minds by the thousand, with few different lists among them. */
const answersFor = remembering((listed) => {
  const needsOfLines: number[] = JSON.parse(listed);
  const answers = new Uint8Array(OFFERED + 1);
  for (let i = needsOfLines.length; i > 0; i--) {
    const needs = needsOfLines[i - 1]!;
    for (let openings = needs; openings <= OFFERED; openings = (openings + 1) | needs)
      answers[openings] = Math.min(i, 255);
  }
  return answers;
}, MOST_TABLES);

/** What every kind of mind can tell from its choices. */
export abstract class Chooser implements Mind {
  readonly interests: number;
  readonly answers: Uint8Array;
  declined = 0;

  constructor(
    protected readonly battle: Battle,
    readonly actor: Combatant,
    readonly choices: readonly Choice[],
  ) {
    this.interests = choices.reduce((all, { needs }) => all | needs, 0);
    this.answers = answersFor(JSON.stringify(choices.map(({ needs }) => needs)));
  }

  abstract choose(openings: number, other?: Combatant): Order | undefined;

  /** A creature that a condition keeps from acting gives up all that it could have done. */
  protected isKeptFromActing(openings: number): boolean {
    const { extras } = this.actor;
    if (extras === undefined) return false;
    // An offer's own cost says whether it takes an action.
    this.declined = extras.cannotAct && openings !== OFFERED ? openings : 0;
    return this.declined !== 0;
  }

  metersOf(action: string): Action["meters"] | undefined {
    const { choices } = this;
    for (let i = 0; i < choices.length; i++) if (choices[i]!.action.id === action) return choices[i]!.action.meters;
    return undefined;
  }

  wouldUse(action: string, target: Combatant): boolean {
    return (
      !this.actor.extras?.cannotAct &&
      this.choices.some((choice) => {
        if (choice.action.id !== action || !choice.candidates.includes(target)) return false;
        choice.target = target;
        return choice.condition === undefined || choice.condition() !== 0;
      })
    );
  }
}
