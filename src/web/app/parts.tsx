import type { ComponentChildren } from "preact";
import { type ToldPolicy, toldPolicies } from "../../report/balance/policies.ts";
import type { Finding } from "../../report/findings/finding.ts";
import type { Results } from "../../study/results.ts";
import type { StudyCard } from "../page-data.ts";
import { useRemembered } from "./history.ts";
import { linkTo } from "./routes.ts";

interface PickerProps {
  label: string;
  value: string;
  options: [value: string, name: string][];
  onPick(value: string): void;
}

export function optionsOf(options: PickerProps["options"]) {
  return options.map(([value, name]) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));
}

export function Picker({ label, value, options, onPick }: PickerProps) {
  return (
    <label>
      {label}{" "}
      <select value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
        {optionsOf(options)}
      </select>
    </label>
  );
}

interface FoldProps {
  title: string;
  /** Tells it from others of the same title in the view. */
  id?: string;
  isOpen?: boolean;
  children: () => ComponentChildren;
}

/** What is inside is made only once it is open. */
export function Fold({ title, id = "", isOpen = false, children }: FoldProps) {
  const [open, setOpen] = useRemembered(`${title} ${id}`, isOpen);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {open && children()}
    </details>
  );
}

export function Warnings({ lines }: { lines: readonly string[] }) {
  return lines.map((line) => (
    <p key={line} class="warning">
      {line}
    </p>
  ));
}

export function StudyLink({ card: { name, title } }: { card: StudyCard }) {
  return <a href={linkTo("study", name)}>{title}</a>;
}

export function FindingList({ findings }: { findings: { finding: Finding; card: StudyCard }[] }) {
  return (
    <ul class="findings">
      {findings.map(({ finding, card }) => (
        <li key={card.name + finding.text}>
          {finding.text}{" "}
          <small>
            <a href={linkTo("study", card.name, finding.metric)}>{card.title}</a> · {gamesOf(card)}
          </small>
        </li>
      ))}
    </ul>
  );
}

export function gamesOf({ rulesets }: Pick<StudyCard, "rulesets">): string {
  return rulesets.map(({ name }) => name).join(" and ");
}

interface Key {
  key: string;
  value?: unknown;
  meaning: string;
}

export function KeyTable({ valueName, keys }: { valueName: string; keys: Key[] }) {
  return (
    <table class="keys">
      <thead>
        <tr>
          <th>Key</th>
          <th>{valueName}</th>
          <th>Meaning</th>
        </tr>
      </thead>
      <tbody>
        {keys.map(({ key, value, meaning }) => (
          <tr key={key + meaning}>
            <th>
              <code>{key.split(/(?<=\.)/).map((part) => [part, <wbr key="break" />])}</code>
            </th>
            <td data-label={valueName}>{String(value ?? "")}</td>
            <td>{meaning}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RulingTable({ valueName, rulings }: { valueName: string; rulings: Key[] }) {
  return (
    <>
      <p class="muted">The rule text does not settle these, so each is our assumption. Set the key to change it.</p>
      <KeyTable valueName={valueName} keys={rulings} />
    </>
  );
}

export function BestPlay({ results }: { results: Results }) {
  const all = toldPolicies(results);
  const restricted = all.filter(({ isRestricted }) => isRestricted);
  return (
    <>
      {all.flatMap((policy) => (policy.isRestricted ? [] : <Play policy={policy} />))}
      {restricted.length > 0 && (
        <Fold title="The tactics behind each figure">
          {() => restricted.map((policy) => <Play key={policy.heading} policy={policy} />)}
        </Fold>
      )}
    </>
  );
}

function Play({ policy: { heading, summary, yaml, caveat } }: { policy: ToldPolicy }) {
  return (
    <>
      <p>
        <b>Best play:</b> {heading}
        {yaml ? ". To play it, give each creature these keys:" : `: ${summary}`}
      </p>
      {yaml && <pre>{yaml}</pre>}
      <Warnings lines={caveat ? [caveat] : []} />
    </>
  );
}
