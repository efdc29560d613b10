import type { ReactNode } from "react";
import { FieldGroup, TextField } from "../ui/field.tsx";
import { Rows } from "../ui/rows.tsx";
import type { SettingsForm } from "./use-settings-form.ts";

const PRONOUNS = ["she/her", "he/him", "they/them"];

export function OwnerFields({ form }: { form: SettingsForm }): ReactNode {
  const links = form.field("owner.links");
  return (
    <>
      <div className="field-row">
        <TextField label="Full name" required autoComplete="name" {...form.field("owner.name")} />
        <TextField
          label="Pronouns"
          hint="Such as she/her, he/him or they/them."
          required
          autoCapitalize="none"
          list="pronouns"
          {...form.field("owner.pronouns")}
        />
        <datalist id="pronouns">
          {PRONOUNS.map((pronouns) => (
            <option key={pronouns} value={pronouns} />
          ))}
        </datalist>
      </div>
      <TextField
        label="Email address"
        hint="Visitors are shown it when your notes have no answer, and leads are sent to it."
        required
        inputMode="email"
        autoComplete="email"
        autoCapitalize="none"
        {...form.field("owner.email")}
      />
      <FieldGroup
        label="Links"
        hint="Optional. Offered to visitors who ask for your CV or how to reach you."
        fault={links.fault}
      >
        <Rows noun="link" rows={links.value} blank={{ label: "", url: "" }} onChange={links.onChange}>
          {({ label, url }, change) => (
            <div className="field-row">
              <TextField
                label="Link name"
                placeholder="LinkedIn"
                value={label}
                onChange={(label) => change({ label })}
              />
              <TextField
                label="Link address"
                inputMode="url"
                autoCapitalize="none"
                value={url}
                onChange={(url) => change({ url })}
              />
            </div>
          )}
        </Rows>
      </FieldGroup>
    </>
  );
}
