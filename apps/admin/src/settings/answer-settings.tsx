import { type ReactNode, useState } from "react";
import { capitalize } from "../format.ts";
import { Card } from "../ui/card.tsx";
import { FieldGroup, type FieldProps, LinesField, Switch, TextField } from "../ui/field.tsx";
import { Rows } from "../ui/rows.tsx";
import { Choice } from "./choice.tsx";
import type { SettingsForm } from "./use-settings-form.ts";

const WORDING_HINTS = {
  reviewed: "A model answers in its own words, once a second look has found each sentence in your notes.",
  quotes: "Models only choose passages. Every word about you is your own.",
};

export function NumberField({
  value,
  onChange,
  ...rest
}: FieldProps & { value: number; step: string; onChange: (value: number) => void }): ReactNode {
  return (
    <TextField
      type="number"
      required
      min={0}
      defaultValue={value}
      onChange={(text) => onChange(Number(text))}
      {...rest}
    />
  );
}

function OwnBoundaries({ form }: { form: SettingsForm }): ReactNode {
  const { value, fault, onChange } = form.field("policy.boundaries");
  // While they are being typed, two topics may have the same name, or none.
  const [rows, setRows] = useState(Object.entries(value).map(([topic, phrases]) => ({ topic, phrases })));
  const change = (next: typeof rows): void => {
    setRows(next);
    const topics = new Map<string, string[]>();
    for (const { topic, phrases } of next.filter((row) => row.phrases.some(Boolean))) {
      const name = topic.trim() || "other";
      topics.set(name, [...(topics.get(name) ?? []), ...phrases]);
    }
    onChange(Object.fromEntries(topics));
  };
  return (
    <FieldGroup label="Also decline" hint="A question that holds one of the phrases is declined." fault={fault}>
      <Rows noun="topic" rows={rows} blank={{ topic: "", phrases: [] }} onChange={change}>
        {({ topic, phrases }, change) => (
          <>
            <TextField label="Topic" placeholder="Clients" value={topic} onChange={(topic) => change({ topic })} />
            <LinesField label="Phrases, one a line" value={phrases} onChange={(phrases) => change({ phrases })} />
          </>
        )}
      </Rows>
    </FieldGroup>
  );
}

export function AnswerSettings({ form, topics }: { form: SettingsForm; topics: readonly string[] }): ReactNode {
  const open = form.field("policy.openTopics");
  return (
    <>
      <Card title="Models" hint="These matter only once a model has a key.">
        <div className="card-body stack">
          <Choice
            label="Wording"
            hint={WORDING_HINTS[form.values.wording]}
            options={[
              ["reviewed", "A model's, reviewed"],
              ["quotes", "Only my words"],
            ]}
            {...form.field("wording")}
          />
          <div className="field-row">
            <NumberField
              label="Daily budget, in US dollars"
              hint="Once it is spent, answers are quoted from your notes until midnight UTC."
              step="any"
              {...form.field("dailyBudgetUsd")}
            />
          </div>
        </div>
      </Card>
      <Card title="Boundaries" hint="The chat declines these politely, and gives your email address.">
        <div className="card-body stack">
          <FieldGroup label="Decline questions about" fault={open.fault}>
            <div className="field-row switches">
              {topics.map((topic) => (
                <Switch
                  key={topic}
                  checked={!open.value.includes(topic)}
                  onChange={(declined) =>
                    open.onChange(declined ? open.value.filter((each) => each !== topic) : [...open.value, topic])
                  }
                >
                  {capitalize(topic)}
                </Switch>
              ))}
            </div>
          </FieldGroup>
          <OwnBoundaries form={form} />
          <LinesField
            label="Never say"
            hint="One phrase a line, such as a client's name. A passage that holds one is withheld."
            {...form.field("policy.bannedPhrases")}
          />
        </div>
      </Card>
    </>
  );
}
