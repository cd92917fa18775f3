import { useState } from "preact/hooks";
import { resultsCsv } from "../../../report/tables/csv.ts";
import { listed } from "../../../study/lists.ts";
import type { Estimate } from "../../worker/protocol.ts";
import { download, downloadCsv } from "../download.ts";
import { archiveOf, commandOf, HOUSE_RULE_FILE, houseRuleOf, simNameOf, simTextOf } from "./saved-files.ts";
import { type BenchState, benchLink, isRuleChange, LINK_LIMITS } from "./state.ts";

interface Props {
  /** As it stands, with any fault. */
  state: BenchState;
  /** The last that the engine read without fault, and what came of it. */
  answered?: { state: BenchState; estimate: Estimate };
}

export function Saving({ state, answered }: Props) {
  const [told, setTold] = useState<{ state: BenchState; outcome: string }>();
  const tell = (outcome: string) => setTold({ state, outcome });
  const copyLink = async () => {
    const link = benchLink(state);
    try {
      if (link.length > LINK_LIMITS.characters) return tell("The sim and its files are too large for a link.");
      await navigator.clipboard.writeText(new URL(link, location.href).href);
      tell("Copied.");
    } catch {
      tell("Copy it from the address bar.");
    }
  };
  const saveAll = () => {
    const { bytes, sim, leftOut } = archiveOf(state);
    download(simNameOf(state).replace(/\.\w+$/, ".zip"), "application/zip", bytes as BlobPart);
    tell(`Unpack it, ${leftOut.length > 0 ? `add your ${listed(leftOut)}, ` : ""}and run ${sim}.`);
  };
  const results = answered?.estimate.results;
  const swept = results?.axes.map(({ key }) => key) ?? [];
  const rule = answered && houseRuleOf(answered.state, results!.rulesets[0]!.id, swept);
  const unsaved = answered?.state.sets.filter((set) => isRuleChange(set) && swept.includes(set[0])) ?? [];
  return (
    <>
      <h2>Keep it</h2>
      <div class="row tools">
        <button type="button" disabled={!rule} onClick={() => download(HOUSE_RULE_FILE, "text/yaml", rule!)}>
          Save as house rule
        </button>
        <button type="button" onClick={() => download(simNameOf(state), "text/yaml", simTextOf(state))}>
          Save the sim
        </button>
        {Object.keys(state.files).length > 0 && (
          <button type="button" onClick={saveAll}>
            Save it with its files
          </button>
        )}
        <button
          type="button"
          disabled={!answered?.estimate.isFinal}
          onClick={() => downloadCsv("results.csv", ...resultsCsv(results!))}
        >
          CSV
        </button>
        <button type="button" onClick={copyLink}>
          Copy link
        </button>
        <span role="status">{told?.state === state && told.outcome}</span>
      </div>
      {rule && <pre>{rule}</pre>}
      {unsaved.length > 0 && (
        <p class="warning">
          A house rule gives each rule one value, so it leaves out {listed(unsaved.map(([key]) => key))}. The saved sim
          keeps that sweep.
        </p>
      )}
      {answered && (
        <>
          <p class="muted">
            The command line gives the same numbers. Save the sim over its file first, if you have edited its text here.
          </p>
          <pre>{commandOf(answered.state, answered.estimate)}</pre>
        </>
      )}
    </>
  );
}
