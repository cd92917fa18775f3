import { effortFor } from "../analysis/balance/tournament.ts";
import type { Stamp } from "../analysis/gate/baseline.ts";
import { namesIn } from "../document/description.ts";
import { toPlain } from "../document/document.ts";
import { SEARCH_VERSION } from "../fight/search/search.ts";
import type { SuggestedLine } from "../fight/tactics/playbook.ts";
import type { Plan } from "../study/plan/plan.ts";
import { SAMPLING_KEYS } from "../study/read/described-keys.ts";
import { OPTIONS } from "../study/read/includes.ts";
import { trialsFor } from "../study/read/sampling.ts";
import { fightOf } from "../study/run/measuring.ts";
import type { Sim } from "../study/sim.ts";
import { readDataFiles } from "./data-files.ts";
import { hashOf } from "./fingerprint.ts";

/** The keys of a sim that say nothing of the game. */
const NO_RULES = [
  "title",
  "about",
  "base_label",
  "charts",
  "seed",
  "expect",
  "tolerance",
  "tune",
  "playbook",
  ...namesIn(SAMPLING_KEYS),
];

/** Undefined for a sim with no best play. */
export function stampOf({ sim, units }: Plan): Stamp | undefined {
  if (!sim.isBalance && !units.some(({ plansAhead }) => plansAhead)) return undefined;
  const linesOf = (lines?: readonly SuggestedLine[]) => lines?.map((line) => "value" in line && toPlain(line));
  const plays = sim.playbook?.map(({ side, roles }) => [
    side?.value,
    roles.map(({ kind, tactic, reactions }) => [kind, linesOf(tactic), linesOf(reactions)]),
  ]);
  const { maySearch, searchEffort } = fightOf(sim, units[0]!).matchup;
  const effort = searchEffort * (sim.isBalance ? effortFor(trialsFor(sim.sampling)) : 1);
  const search = [
    `version ${SEARCH_VERSION}`,
    (sim.isBalance || effort !== 1) && `effort ${Number(effort.toPrecision(3))}`,
    plays && `playbook ${hashOf([JSON.stringify(plays)]).slice(0, 8)}`,
    !maySearch && "replayed",
  ];
  return { search: search.filter(Boolean).join(", "), rules: rulesFingerprint(sim) };
}

function rulesFingerprint({ written, source, variants, playbook = [] }: Sim): string {
  const without = (keys: readonly string[], all: unknown) =>
    Object.entries(all ?? {}).filter(([key]) => !keys.includes(key.toLowerCase()));
  const { judge, set, ...rest } = written;
  const playbooks = new Set(playbook.flatMap(({ roles }) => roles.map(({ origin }) => origin.file)));
  const files = Object.entries(source.attachments ?? {}).filter(([file]) => !playbooks.has(file));
  const game = `${variants[0]!.subject.game.ruleset.id}/`;
  const options = variants.flatMap(({ houseRules }) => houseRules.map(({ shipped }) => shipped?.path));
  const data = Object.entries(readDataFiles())
    .filter(([path]) => !path.includes(`/${OPTIONS}/`) || options.includes(path))
    .filter(([path]) => path.startsWith(game) || (written.scenarios && path === `scenarios/${game.slice(0, -1)}.yaml`))
    .sort();
  return hashOf([
    ...data.map(([, text]) => text),
    JSON.stringify([
      without(NO_RULES, rest),
      without(["search", "effort"], judge),
      without(["judge.search", "judge.effort"], set),
    ]),
    ...files.map(([, each]) => ("text" in each ? each.text : JSON.stringify(each))),
  ]);
}
