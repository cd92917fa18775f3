import { InputError } from "../../document/input-error.ts";
import { findName, suggest } from "../../formula/nearest.ts";
import { includesNamed } from "../../node/attachments.ts";
import { readDataFiles } from "../../node/data-files.ts";
import type { Block } from "../../report/blocks.ts";
import { type Reference, referenceOf } from "../../report/reference/reference.ts";
import { maneuverPage, referenceMarkdown, rulesetPage } from "../../report/reference/reference-page.ts";
import { fullAccount } from "../../rosters/warnings.ts";
import { Library } from "../../study/library.ts";
import { checkIncludes } from "../../study/read/file-kinds.ts";
import { namesGameFile, refuseOtherGames, rulesetNamedBy } from "../../study/read/includes.ts";
import { blocksText, print, warn } from "../terminal.ts";

interface Topic {
  name: string;
  data: unknown;
  blocks: Block[];
}

interface RulesOptions {
  json?: boolean;
  markdown?: boolean;
  houseRules?: string;
}

export async function rules(names: string[], { json, markdown, houseRules }: RulesOptions): Promise<void> {
  const library = new Library(readDataFiles());
  const gameFile = namesGameFile({ value: names[0] ?? "" }) ? names[0] : undefined;
  const includes =
    (gameFile ?? houseRules) === undefined
      ? undefined
      : await includesNamed(["quintain rules", "ruleset", gameFile], ["--house-rules", "house_rules", houseRules]);
  const named = gameFile ? includes!.game!.id : findName(names[0] ?? "", library.ids);
  const ids = named ? [named] : includes ? [rulesetNamedBy(includes, library) ?? library.ids[0]!] : library.ids;
  if (includes) {
    refuseOtherGames(includes, ids[0]!, library, `not for ${ids[0]}`);
    const { faults, warnings } = fullAccount(checkIncludes(includes, library, ids[0]).notes);
    [...faults, ...warnings].forEach(warn);
  }
  const references = ids.map((id) => referenceOf(includes ? library.gameWith(id, includes).game : library.game(id)));
  const wanted = names.slice(named ? 1 : 0).join(" ");
  if (markdown) {
    if (!named || wanted) throw new InputError(`--markdown takes one ruleset: ${library.ids.join(" or ")}`);
    print(referenceMarkdown(references[0]!));
    return;
  }
  const all = references.flatMap(topicsOf);
  const topics = wanted
    ? all.filter(({ name }) => findName(wanted, [name]))
    : references.map((reference) => ({ data: reference, blocks: rulesetPage(reference) }));
  if (topics.length === 0) {
    const advice = suggest(wanted, [...(named ? [] : library.ids), ...all.map(({ name }) => name)]);
    throw new InputError(`there is no ruleset, maneuver, creature or weapon "${wanted}". ${advice}`);
  }
  print(
    json
      ? JSON.stringify(topics.map(({ data }) => data))
      : blocksText(
          topics.flatMap(({ blocks }) => blocks),
          (text) => text.replaceAll("`", ""),
        ),
  );
}

function topicsOf({ name: ruleset, maneuvers, catalogs }: Reference): Topic[] {
  const heading = (title: string): Block => ({ heading: `${ruleset} ${title}`, level: 1 });
  return [
    ...maneuvers.map((maneuver) => ({
      name: maneuver.id,
      data: maneuver,
      blocks: [heading("maneuvers"), ...maneuverPage(maneuver)],
    })),
    ...catalogs.flatMap(({ kind, entries }) =>
      entries.map((entry) => {
        const notes = [entry.about, entry.ruling && `† ${entry.ruling}`].flatMap((text) => (text ? { text } : []));
        const table = Object.entries(entry.stats).filter(([, value]) => value !== "false");
        return { name: entry.name, data: entry, blocks: [heading(`${kind}: ${entry.name}`), { table }, ...notes] };
      }),
    ),
  ];
}
