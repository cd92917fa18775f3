import { useEffect, useMemo, useState } from "preact/hooks";
import { SCENARIO } from "../../../study/read/scenarios.ts";
import type { Outline } from "../../../study/results.ts";
import type { Estimate } from "../../worker/protocol.ts";
import { useJob } from "../engine.ts";
import { Fold } from "../parts.tsx";
import { REPORT, studyNamed } from "../report.ts";
import { linkTo, rewriteLink } from "../routes.ts";
import { Controls } from "./controls.tsx";
import { withoutFile } from "./dropped-file.ts";
import { Editor } from "./editor.tsx";
import { LiveView } from "./live-view.tsx";
import { Menu } from "./menu.tsx";
import { Saving } from "./saving.tsx";
import { upToDate } from "./served-state.ts";
import type { BenchState } from "./state.ts";
import {
  BadLink,
  benchLink,
  isRuleChange,
  isWrittenRuleOf,
  LINK_LIMITS,
  readLink,
  sourceOf,
  stateOf,
  withSet,
  withSource,
} from "./state.ts";
import { useDroppedFiles } from "./use-dropped-files.ts";
import { VerdictView } from "./verdict-view.tsx";

const LINK_PAUSE_MS = 200;

function stateFor(name: string): BenchState {
  return stateOf(studyNamed(name).source);
}

/** With no link: a quick study with few lines in its chart, and something to find. */
function usualState(): BenchState {
  const rank = ({ kind, place, maneuvers, hasVariants, findings }: (typeof REPORT.cards)[number]) =>
    (kind === "single trials" && place !== "back" ? maneuvers.length : 100) +
    (hasVariants ? 0.5 : 0) -
    findings.length / 100;
  return stateFor(REPORT.cards.toSorted((a, b) => rank(a) - rank(b))[0]!.name);
}

/** Of a balance study's maneuvers, the one whose verdict is shown. */
function outlineInView({ results, metric, judged }: Estimate): Outline {
  return judged ? { ...results, maneuvers: results.maneuvers.filter(({ id }) => id === metric) } : results;
}

export function WorkbenchPage({ link }: { link: string | undefined }) {
  const opening = useMemo(() => {
    try {
      return link ? readLink(link) : usualState();
    } catch (error) {
      if (error instanceof BadLink) return error;
      throw error;
    }
  }, [link]);
  if (!(opening instanceof BadLink)) return <Workbench opening={opening} />;
  return (
    <>
      <h1>Workbench</h1>
      <p class="error" role="alert">
        {opening.message}
      </p>
      <a href={linkTo("workbench")}>Open the workbench afresh</a>
    </>
  );
}

function Workbench({ opening }: { opening: BenchState }) {
  const [served] = useState(() => upToDate(opening));
  const [state, setState] = useState(served.state);
  const [notice, setNotice] = useState(served.notice);
  const { file, text, files, sets, metric } = state;
  const change = (part: Partial<BenchState>) => setState((last) => ({ ...last, ...part }));

  const input = useMemo(
    () => ({ source: sourceOf({ file, text, files, sets }), metric }),
    [file, text, files, sets, metric],
  );
  const { reply, input: answered, fault } = useJob("play", input);
  const onSet = (key: string, value?: string) => {
    setState((last) => withSet(last, key, value));
    const owner = reply?.judged?.maneuvers.find(({ id }) => key.startsWith(`rules.${id}.`));
    if (owner) change({ metric: owner.id });
  };
  const pickScenario = (name: string) => {
    const isOfScene = ([key]: [string, string]) =>
      reply?.form?.controls.some(
        (control) => !control.key.startsWith("rules.") && [control.key, `sweep.${control.key}`].includes(key),
      );
    setState((last) => withSet({ ...last, sets: last.sets.filter((set) => !isOfScene(set)) }, SCENARIO, name));
    const dropped = "Your changes to the last scenario's creatures were dropped. Those to the rules stay.";
    setNotice(sets.some(isOfScene) ? dropped : "");
  };
  const hasGhost = sets.some(isRuleChange) && reply?.results !== undefined && !reply.judged;
  const otherSets = hasGhost ? JSON.stringify(sets.filter((set) => !isRuleChange(set))) : undefined;
  const writtenInput = useMemo(
    () => (otherSets ? { source: sourceOf({ file, text, files, sets: JSON.parse(otherSets) }), metric } : undefined),
    [file, text, files, otherSets, metric],
  );
  const written = useJob("play", writtenInput);

  useEffect(() => {
    if (state === opening) return;
    const timer = setTimeout(() => {
      const link = benchLink(state);
      const fits = link.length <= LINK_LIMITS.characters;
      rewriteLink(fits ? link : linkTo("workbench"));
      if (!fits) setNotice("The sim and its files are too large for a link, so the address does not hold them.");
    }, LINK_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [state, opening]);

  const take = useDroppedFiles({ state, onAdd: setState, onNotice: setNotice });

  const estimate = reply?.results && (reply as Estimate);
  const shown = answered && withSource(state, answered.source);
  const ghost =
    shown && written.input && isWrittenRuleOf(shown, withSource(state, written.input.source))
      ? (written.reply as Estimate)
      : undefined;
  const isCurrent = answered === input && !fault;
  const line = fault?.origin?.file === file ? fault.origin.line : undefined;
  return (
    <>
      <h1>Workbench</h1>
      <div class="bench">
        <section>
          <h2>{estimate?.results.title ?? (fault ? "The sim has a fault" : "Starting…")}</h2>
          {fault && (
            <p class="error" role="alert">
              {fault.message}
            </p>
          )}
          {estimate?.judged && (
            <VerdictView
              estimate={estimate}
              isCurrent={isCurrent}
              hasFault={fault !== undefined}
              onManeuver={(id) => change({ metric: id })}
              onScenario={pickScenario}
              onSet={onSet}
            />
          )}
          {estimate && !estimate.judged && (
            <LiveView
              estimate={estimate}
              written={ghost}
              isCurrent={isCurrent}
              hasFault={fault !== undefined}
              view={state}
              onView={change}
            />
          )}
        </section>
        <section class="panel" aria-label="Controls">
          {fault && (
            <p class="error" aria-hidden>
              {fault.message}
            </p>
          )}
          <Menu
            label="Start from another study"
            action="Open"
            options={REPORT.cards.map(({ name, title }) => [name, title])}
            onPick={(name) => location.assign(benchLink(stateFor(name)))}
          />
          <Fold title="The sim as text, and its files">
            {() => (
              <>
                <Editor
                  text={text}
                  fault={line ? { line, message: fault!.message } : undefined}
                  onEdit={(typed) => change({ text: typed })}
                />
                <label class="row">
                  Drop a roster, a house rule or a sim on the page, or choose one:
                  <input type="file" multiple onChange={({ currentTarget }) => take(currentTarget.files!)} />
                </label>
                {Object.keys(files).map((path) => (
                  <AttachedFile key={path} state={state} path={path} onRemove={setState} />
                ))}
              </>
            )}
          </Fold>
          {notice && (
            <p class="warning" role="status">
              {notice}
            </p>
          )}
          {reply?.form && estimate && (
            <Controls form={reply.form} outline={outlineInView(estimate)} sets={new Map(sets)} onSet={onSet} />
          )}
          {sets.length > 0 && <h3>Changes</h3>}
          {sets.map(([key, value]) => (
            <div key={key} class="row">
              <button type="button" aria-label={`Undo the change to ${key}`} onClick={() => onSet(key)}>
                ↺
              </button>
              <code>
                {key} = {value}
              </code>
            </div>
          ))}
        </section>
        <section>
          <Saving state={state} answered={estimate && shown && { state: shown, estimate }} />
        </section>
      </div>
    </>
  );
}

function AttachedFile({ state, path, onRemove }: { state: BenchState; path: string; onRemove(to: BenchState): void }) {
  const without = withoutFile(state, path);
  return (
    <small>
      {path}{" "}
      {without && (
        <button type="button" class="link" aria-label={`Remove ${path}`} onClick={() => onRemove(without)}>
          Remove
        </button>
      )}
    </small>
  );
}
