import type { Ref } from "preact";
import { useState } from "preact/hooks";
import { optionsOf } from "../parts.tsx";

interface Props {
  label: string;
  action: string;
  options: [value: string, name: string][];
  menu?: Ref<HTMLSelectElement>;
  onPick(value: string): void;
}

/** A menu with a button, since an arrow key changes a closed menu at each press. */
export function Menu({ label, action, options, menu, onPick }: Props) {
  const [picked, setPicked] = useState("");
  const value = options.some(([each]) => each === picked) ? picked : "";
  return (
    <div class="row menu">
      <select
        ref={menu}
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => setPicked(currentTarget.value)}
      >
        <option value="">{label}…</option>
        {optionsOf(options)}
      </select>
      <button type="button" onClick={() => value && onPick(value)}>
        {action}
      </button>
    </div>
  );
}
