import { namesIn } from "../../document/description.ts";
import { type Reference, referenceOf } from "../../report/reference/reference.ts";
import type { Library } from "../../study/library.ts";
import { unique } from "../../study/lists.ts";
import { cellCount, labelsOf, middleCell, openCell, streamOf } from "../../study/plan/cells.ts";
import { INCLUDE_KEYS } from "../../study/read/described-keys.ts";
import { readSim } from "../../study/read/read-sim.ts";
import type { Row } from "../../study/results.ts";
import { type Explanation, tellTrials } from "../../study/run/explanation.ts";
import type { Sim } from "../../study/sim.ts";
import type { Jobs } from "./protocol.ts";

const TRIALS_TOLD = 12;
const TRIALS_TRIED = 200;
const CELLS_TRIED = 12;
/** A kill shows nothing of the maneuver, and would favor the weakest target. */
const ANY_BLOW = ["dropped", "killed"];

type Trial = Explanation["trials"][number];

export interface ManeuverFacts {
  reference: Reference["maneuvers"][number];
  /** The study's cell that the trials are from; absent where they are between the game's plain creatures. */
  cell?: Row["cell"];
  refusal?: string;
  trials: Explanation["trials"];
}

/** What a game declares of a maneuver, and some trials of it. `source` is a study that has it. */
export function describeManeuver({ source, ruleset, id }: Jobs["describe"]["input"], library: Library): ManeuverFacts {
  const study = readSim(source, library);
  const { game } = study.variants.find(
    ({ subject: { game } }) => game.ruleset.id === ruleset && game.ruleset.maneuvers.some((each) => each.id === id),
  )!.subject;
  const reference = referenceOf(game).maneuvers.find((each) => each.id === id)!;
  const variantIn = ({ variants }: Sim) =>
    variants.findIndex(
      ({ subject }) => subject.game.ruleset.id === ruleset && subject.maneuvers.some((each) => each.id === id),
    );
  const plain = () => {
    const includes = Object.fromEntries(namesIn(INCLUDE_KEYS).map((key) => [key, study.written[key]]));
    const text = JSON.stringify({ ruleset, maneuvers: [id], ...includes });
    return readSim({ ...source, text, overrides: [] }, library);
  };
  const isOfVariant = !study.variants[0]!.subject.game.ruleset.maneuvers.some((each) => each.id === id);
  if (variantIn(study) < 0 && isOfVariant) return { reference, trials: [] };
  const sim = variantIn(study) < 0 ? plain() : study;
  const variant = variantIn(sim);
  const index = sim.variants[variant]!.subject.maneuvers.findIndex((each) => each.id === id);
  const [count, middle] = [cellCount(sim), middleCell(sim)];
  const spread = Array.from({ length: CELLS_TRIED }, (_, step) => Math.round((step * (count - 1)) / (CELLS_TRIED - 1)));
  const chances = reference.metrics.filter(({ kind }) => kind === "chance").map((each) => each.id);
  const depthOf = ({ noted }: Trial) =>
    chances.filter((metric) => metric in noted && !ANY_BLOW.includes(metric)).length;
  const [best] = unique([middle, ...spread])
    .map((cell) => {
      const experiment = openCell(sim, { variant, cell }).experiments[index]!;
      const played = experiment.refusal ? [] : tellTrials(experiment, streamOf(sim, cell, id), TRIALS_TRIED);
      return { cell, refusal: experiment.refusal, played, depth: Math.max(-1, ...played.map(depthOf)) };
    })
    .sort((a, b) => b.depth - a.depth);
  const { cell, refusal, played } = best!;
  const telling = played.toSorted((a, b) => depthOf(b) - depthOf(a)).slice(0, TRIALS_TOLD / 2);
  return {
    reference,
    cell: sim === study ? labelsOf(sim, cell) : undefined,
    refusal,
    trials: unique([...telling, ...played]).slice(0, TRIALS_TOLD),
  };
}
