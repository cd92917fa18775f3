import { useRef } from "preact/hooks";
import { capitalized } from "../../../study/lists.ts";
import type { Control } from "../../worker/form.ts";
import { DraftInput } from "./draft-input.tsx";

export type SetKey = (key: string, value?: string) => void;

export function inWords(key: string): string {
  return capitalized(key.replace(/[._-]/g, " "));
}

/** In a flag, a comma asks for a sweep, and other marks are YAML's. */
export function flagFor({ isNamed }: Control, choice: string): string {
  return isNamed && /[,#:[\]{}"'&*!|>%@`]|\.\./.test(choice) ? JSON.stringify({ use: choice }) : choice;
}

/** The stretch around a value that is worth dragging over. The box beside a slider takes the field's whole range. */
export function stretchOf({ range, isWhole }: Control, around: number): { min: number; max: number; step: number } {
  const [least, most] = range!;
  const reach = Math.max(Math.abs(around), isWhole ? 10 : 2);
  const [min, max] =
    most - least <= 2 * reach + 10
      ? [least, most]
      : [Math.max(least, Math.floor(around - reach)), Math.min(most, Math.ceil(around + reach))];
  return { min, max, step: isWhole ? 1 : max - min <= 2 ? 0.01 : max - min <= 10 ? 0.05 : 0.5 };
}

/** `set` is what the reader has made it, if anything. */
export function ControlRow({ control, set, onSet }: { control: Control; set: string | undefined; onSet: SetKey }) {
  const { key, group, meaning, isRuling, isSwept } = control;
  const name = inWords(key === group ? "Creature" : key.slice(group.length + 1));
  return (
    <div class={set === undefined ? "control" : "control changed"}>
      <label for={key}>
        <b>{name}</b>
      </label>{" "}
      {isRuling && <span class="tag">ruling</span>}
      {meaning && meaning !== name && <small>{meaning}</small>}
      <div class="row">
        {isSwept ? (
          <span class="muted">Swept</span>
        ) : (
          <Input
            control={control}
            name={name}
            value={set ?? String(control.value)}
            onInput={(value) => onSet(key, value)}
          />
        )}
        <button type="button" class="reset" aria-label={`Reset ${name}`} onClick={() => onSet(key)}>
          ↺
        </button>
      </div>
    </div>
  );
}

interface InputProps {
  control: Control;
  name: string;
  value: string;
  onInput(value?: string): void;
}

function Input({ control, name, value, onInput }: InputProps) {
  const { key, range, choices, expected } = control;
  const anchor = useRef(Number(value));
  const take = ({ currentTarget }: { currentTarget: { value: string } }) =>
    onInput(currentTarget.value.trim() || undefined);
  if (typeof control.value === "boolean")
    return (
      <input
        id={key}
        type="checkbox"
        checked={/^(true|yes)$/i.test(value)}
        onChange={({ currentTarget }) => onInput(String(currentTarget.checked))}
      />
    );
  if (choices)
    return (
      <select id={key} value={choices.includes(value) ? flagFor(control, value) : value} onChange={take}>
        {!choices.some((choice) => [choice, flagFor(control, choice)].includes(value)) && (
          <option disabled>{value}</option>
        )}
        {choices.map((choice) => (
          <option key={choice} value={flagFor(control, choice)}>
            {choice}
          </option>
        ))}
      </select>
    );
  if (!range || value === "" || Number.isNaN(Number(value)))
    return <DraftInput id={key} type="text" value={value} placeholder={expected} onEnter={onInput} />;
  const { min, max } = stretchOf(control, anchor.current);
  if (!(Number(value) >= min && Number(value) <= max)) anchor.current = Number(value);
  return (
    <>
      <input id={key} type="range" {...stretchOf(control, anchor.current)} value={value} onInput={take} />
      <DraftInput
        type="number"
        aria-label={`${name}, as a number`}
        min={range[0]}
        max={range[1]}
        step={control.isWhole ? 1 : "any"}
        value={value}
        onEnter={onInput}
      />
    </>
  );
}
