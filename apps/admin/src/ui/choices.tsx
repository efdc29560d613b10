import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { keysOf, type Label, PERIODS } from "../labels.ts";

interface Props<Key extends string, Value> {
  label: string;
  options: Record<Key, Label>;
  value: NoInfer<Value>;
  onChange: (value: NoInfer<Value>) => void;
}

/** A few choices, all in sight. */
export function Segments<Key extends string>({ label, options, value, onChange }: Props<Key, Key>): ReactNode {
  return (
    <fieldset className="segments" aria-label={label}>
      {keysOf(options).map((key) => (
        <button key={key} type="button" aria-pressed={key === value} onClick={() => onChange(key)}>
          {options[key].label}
        </button>
      ))}
    </fieldset>
  );
}

/** A filter that may be off, when it reads as `any`. */
export function Filter<Key extends string>(props: Props<Key, Key | undefined> & { any: string }): ReactNode {
  const { label, any, options, value, onChange } = props;
  const keys = keysOf(options);
  return (
    <span className="select">
      <select
        className="input"
        aria-label={label}
        value={value ?? ""}
        onChange={(event) => onChange(keys.find((key) => key === event.target.value))}
      >
        <option value="">{any}</option>
        {keys.map((key) => (
          <option key={key} value={key}>
            {options[key].label}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  );
}

export type Days = keyof typeof PERIODS;

export function Period({ days, onChange }: { days: Days; onChange: (days: Days) => void }): ReactNode {
  return (
    <Segments<`${Days}`>
      label="Period"
      options={PERIODS}
      value={`${days}`}
      onChange={(value) => onChange(Number(value) as Days)}
    />
  );
}
