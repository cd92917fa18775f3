import type { Scalar } from "../../document/entry.ts";
import { isBadInput } from "../../document/input-error.ts";
import { asScalar } from "../rulings/alternatives.ts";
import { faultOf, meanIn, meanOf, type Overall } from "./overall.ts";
import type { Retrial } from "./retrial.ts";
import { distanceTo, type Position, tryingOf, type Way, waysOf } from "./ways.ts";

/** What would make one maneuver a real choice or, where nothing does, what comes closest. */
export interface Fix {
  before: Overall;
  changes: { key: string; from: Scalar; to: Scalar }[];
  /** With those changes, on fresh dice. Absent where no parameter helps at all. */
  after: Overall | undefined;
  /** One that is `eased` is no longer too good, but still costs nothing to use. */
  outcome: "mended" | "eased" | "not mended";
  /** The keys that were tried. */
  tried: string[];
}

type Trials = Pick<Retrial, "glance" | "confirm" | "parametersOf">;
/** 1 for too strong, −1 for too weak, and 0 for what is wanted. */
type Lean = (overall: Overall) => number;

const MOST_CONFIRMATIONS = 4;
/** In points of a mean. Less is taken for the dice falling out of step. */
const HELPS = 1;
/** What comes on top of an attack is a choice only where constant use surely keeps less than this share of its gain. */
const THOUGHTLESS = 0.5;
const SURELY = 3;

function leanFromChoice(overall: Overall): number {
  const [always = 0, error = 0] = meanOf(overall.judged, "always") ?? [];
  const isFree = overall.judged[0]?.isExtra && always + SURELY * error >= THOUGHTLESS * meanIn(overall, "gain");
  return faultOf(overall) || Number(overall.verdict === "always on" || isFree === true);
}

export async function fixFor(before: Overall, trials: Trials): Promise<Fix> {
  const hunt = new Hunt(before, trials);
  if (faultOf(before) < 0) return hunt.fix(faultOf);
  const choice = await hunt.fix(leanFromChoice);
  if (choice.outcome === "mended" || !before.judged[0]!.isExtra) return choice;
  const eased = await hunt.fix(faultOf);
  return eased.outcome === "mended" ? { ...eased, outcome: "eased" } : eased;
}

/** Looks along each parameter, and then along two together, for the nearest values that mend one maneuver. */
class Hunt {
  private readonly parameters;
  private readonly ways: Way[];
  private readonly glances = new Map<string, Overall | undefined>();

  constructor(
    private readonly before: Overall,
    private readonly trials: Trials,
  ) {
    this.parameters = trials.parametersOf(before.maneuver);
    this.ways = this.parameters.flatMap(waysOf);
  }

  /** Confirms the nearest leads on fresh dice, and steps on from one that just misses. */
  async fix(lean: Lean): Promise<Fix> {
    const fault = faultOf(this.before);
    const { leads, utmost } = await this.leadsFrom([], fault, lean);
    // A search may find a use that a glance does not.
    const isHopeless = lean === leanFromChoice && this.before.judged[0]!.isExtra;
    const queue = leads.length > 0 || isHopeless || !utmost ? leads : [{ position: utmost, fault }];
    let closest = this.fixAt([]);
    const seen = new Set<string>();
    while (queue.length > 0 && seen.size < MOST_CONFIRMATIONS) {
      const lead = queue.sort((a, b) => distanceTo(a.position) - distanceTo(b.position)).shift()!;
      const { position } = lead;
      if (seen.has(keyOf(position)) || !(await this.glance(position))) continue;
      seen.add(keyOf(position));
      const after = await this.trials.confirm(this.before.maneuver, tryingOf(position));
      closest = this.fixAt(position, after);
      if (lean(after) === 0 && after.useful.length > 0) return { ...closest, outcome: "mended" };
      const [way, step] = position.at(-1)!;
      const next = step + (lean(after) === lead.fault ? 1 : -1);
      if (way.steps[next]) queue.push({ ...lead, position: [...position.slice(0, -1), [way, next]] });
    }
    return closest;
  }

  /** What seems at a glance to mend it, with the fault that its last way works against; and the most that can be done. */
  private async leadsFrom(held: Position, fault: number, lean: Lean) {
    const sideOf = async (position: Position) => {
      const overall = await this.glance(position);
      if (!overall) return "short";
      if (lean(overall) === -fault || overall.judged.length === 0) return "beyond";
      return lean(overall) === 0 && overall.certainty !== "unsure" ? "there" : "short";
    };
    const nearest = async (base: Position, way: Way, farthest: number): Promise<Position> => {
      let [short, past] = [-1, farthest];
      while (past - short > 1) {
        const middle = (short + past) >> 1;
        if ((await sideOf([...base, [way, middle]])) === "short") short = middle;
        else past = middle;
      }
      const isSkipped = (await sideOf([...base, [way, past]])) === "beyond";
      return [...base, [way, isSkipped ? Math.max(0, short) : past]];
    };
    // A trap gains nothing until it is nearly mended, so what constant use costs is the better guide.
    const weaknessAt = async (position: Position) => {
      const overall = await this.glance(position);
      return overall ? -fault * meanIn(overall, fault > 0 ? "gain" : "always") : Number.NEGATIVE_INFINITY;
    };

    const reached: Position[] = [];
    const helpful: { way: Way; step: number; help: number }[] = [];
    for (const way of this.ways.filter(({ key }) => !held.some(([other]) => other.key === key))) {
      for (const step of way.landmarks) {
        if ((await sideOf([...held, [way, step]])) !== "short") {
          reached.push(await nearest(held, way, step));
          break;
        }
        helpful.push({ way, step, help: (await weaknessAt([...held, [way, step]])) - (await weaknessAt(held)) });
      }
    }
    const leads: { position: Position; fault: number }[] = [];
    const overshot: Position[] = [];
    for (const position of reached) {
      const overall = await this.glance(position);
      if (overall && lean(overall) === 0 && overall.judged.length > 0) leads.push({ position, fault });
      else if (overall && lean(overall) === -fault) overshot.push(position);
    }
    const [first, ...rest] = helpful.filter(({ help }) => help > HELPS).sort((a, b) => b.help - a.help);
    const second = rest.find(({ way }) => way.key !== first!.way.key);
    const utmost: Position = [
      ...held,
      ...[first, second].flatMap((each) => (each ? [[each.way, each.step] as const] : [])),
    ];
    // Where one step goes too far, as a new cost can, another parameter may make up for it.
    for (const position of held.length === 0 ? overshot : [])
      if (leads.length === 0) leads.push(...(await this.leadsFrom(position, -fault, lean)).leads);
    if (leads.length === 0 && first && second && (await sideOf(utmost)) !== "short") {
      const lesser = (await nearest([...held, [first.way, first.step]], second.way, second.step)).at(-1)!;
      leads.push({ position: await nearest([...held, lesser], first.way, first.step), fault });
    }
    return { leads, utmost: first ? utmost : reached[0] };
  }

  /** Nothing where the rule cannot be played so, as with a divisor of 0. */
  private async glance(position: Position): Promise<Overall | undefined> {
    const key = keyOf(position);
    if (!this.glances.has(key)) {
      const glanced = this.trials.glance(this.before.maneuver, tryingOf(position)).catch((error) => {
        if (!isBadInput(error)) throw error;
        return undefined;
      });
      this.glances.set(key, await glanced);
    }
    return this.glances.get(key);
  }

  private fixAt(position: Position, after?: Overall): Fix {
    const { before, parameters } = this;
    const changes = Object.entries(tryingOf(position)).map(([key, to]) => ({
      key,
      from: asScalar(parameters.find((each) => each.key === key)!.value),
      to,
    }));
    return { before, changes, after, outcome: "not mended", tried: parameters.map(({ key }) => key) };
  }
}

const keyOf = (position: Position) => JSON.stringify(Object.entries(tryingOf(position)).sort());
