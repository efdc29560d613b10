import "./field.css";
import { type ComponentProps, type ReactNode, useId } from "react";

export interface FieldProps {
  label: string;
  hint?: ReactNode;
  fault?: string | undefined;
}

interface ControlProps {
  id: string;
  "aria-describedby": string;
  "aria-invalid": true | undefined;
}

function Notes({ id, hint, fault }: Omit<FieldProps, "label"> & { id: string }): ReactNode {
  if (!hint && !fault) return null;
  return (
    <div id={id}>
      {fault && (
        <p className="fault" role="alert">
          {fault}
        </p>
      )}
      {hint && <p className="meta">{hint}</p>}
    </div>
  );
}

/** One control, with what is wrong with it shown where it was typed. */
export function Field({
  label,
  hint,
  fault,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="stack tight">
      <label className="label" htmlFor={id}>
        {label}
      </label>
      {children({ id, "aria-describedby": `${id}-notes`, "aria-invalid": fault ? true : undefined })}
      <Notes id={`${id}-notes`} hint={hint} fault={fault} />
    </div>
  );
}

/** As `Field`, for several controls. */
export function FieldGroup({ label, hint, fault, children }: FieldProps & { children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <fieldset className="stack tight field-group" aria-describedby={id}>
      <legend className="label">{label}</legend>
      {children}
      <Notes id={id} hint={hint} fault={fault} />
    </fieldset>
  );
}

type TextProps<Tag extends "input" | "textarea"> = FieldProps &
  Omit<ComponentProps<Tag>, "onChange"> & { onChange: (text: string) => void };

export function TextField({ label, hint, fault, onChange, ...rest }: TextProps<"input">): ReactNode {
  return (
    <Field label={label} hint={hint} fault={fault}>
      {(control) => (
        <input className="input" {...control} {...rest} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  );
}

export function TextArea({ label, hint, fault, onChange, ...rest }: TextProps<"textarea">): ReactNode {
  return (
    <Field label={label} hint={hint} fault={fault}>
      {(control) => (
        <textarea className="input short" {...control} {...rest} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  );
}

/** A list, a line to an item. */
export function LinesField({
  value,
  onChange,
  ...rest
}: FieldProps & { value: readonly string[]; placeholder?: string; onChange: (lines: string[]) => void }): ReactNode {
  return <TextArea {...rest} value={value.join("\n")} onChange={(text) => onChange(text.split("\n"))} />;
}

interface SwitchProps extends Omit<ComponentProps<"input">, "onChange"> {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ children, checked, onChange, ...rest }: SwitchProps): ReactNode {
  return (
    <label className="switch">
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        {...rest}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
