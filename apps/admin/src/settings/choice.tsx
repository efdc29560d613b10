import type { ReactNode } from "react";
import { FieldGroup, type FieldProps } from "../ui/field.tsx";

interface Props<Value> extends FieldProps {
  options: readonly (readonly [NoInfer<Value>, string])[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value>({ options, value, onChange, ...field }: Props<Value>): ReactNode {
  return (
    <FieldGroup {...field}>
      <div className="segments">
        {options.map(([option, label]) => (
          <button key={label} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
            {label}
          </button>
        ))}
      </div>
    </FieldGroup>
  );
}
