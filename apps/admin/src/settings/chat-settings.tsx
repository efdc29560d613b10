import { DIAL_STOPS } from "@pats/core/turn";
import type { ReactNode } from "react";
import { Card } from "../ui/card.tsx";
import { Field, FieldGroup, LinesField, TextField } from "../ui/field.tsx";
import { Rows } from "../ui/rows.tsx";
import { ChatPreview } from "./chat-preview.tsx";
import { Choice } from "./choice.tsx";
import type { SettingsForm } from "./use-settings-form.ts";

const STOPS = DIAL_STOPS.map((stop) => [stop, String(stop)] as const);

function Colour({ form }: { form: SettingsForm }): ReactNode {
  const { value, fault, onChange } = form.field("widget.accent");
  const longForm = value.length === 4 ? value.replace(/\w/g, "$&$&") : value;
  return (
    <Field label="Colour" fault={fault} hint="Text is adjusted to stay readable on any colour.">
      {(control) => (
        <div className="colour">
          <input
            type="color"
            aria-label="Pick a colour"
            value={/^#[\da-f]{6}$/i.test(longForm) ? longForm : "#000000"}
            onChange={(event) => onChange(event.target.value)}
          />
          <input className="input" {...control} value={value} onChange={(event) => onChange(event.target.value)} />
        </div>
      )}
    </Field>
  );
}

export function ChatSettings({ form }: { form: SettingsForm }): ReactNode {
  const prompts = form.field("prompts");
  return (
    <>
      <Card title="Look">
        <div className="card-body columns">
          <div className="stack">
            <Colour form={form} />
            <Choice
              label="Theme"
              options={[
                ["auto", "Visitor's own"],
                ["light", "Light"],
                ["dark", "Dark"],
              ]}
              {...form.field("widget.theme")}
            />
            <Choice
              label="Corner"
              options={[
                ["left", "Left"],
                ["right", "Right"],
              ]}
              {...form.field("widget.position")}
            />
            <TextField
              label="Greeting"
              hint="The chat's first line. Leave it empty for a plain one."
              {...form.field("greeting")}
            />
          </div>
          <ChatPreview settings={form.values} />
        </div>
      </Card>
      <Card title="Conversation">
        <div className="card-body stack">
          <FieldGroup label="Suggested questions" hint="Visitors can ask these with one tap." fault={prompts.fault}>
            <Rows noun="group" rows={prompts.value} blank={{ audience: "", questions: [] }} onChange={prompts.onChange}>
              {({ audience, questions }, change) => (
                <>
                  <TextField
                    label="Who asks"
                    placeholder="Recruiter"
                    value={audience}
                    onChange={(audience) => change({ audience })}
                  />
                  <LinesField
                    label="Questions, one a line"
                    value={questions}
                    onChange={(questions) => change({ questions })}
                  />
                </>
              )}
            </Rows>
          </FieldGroup>
          <div className="field-row">
            <Choice
              label="Humor"
              hint="Where it starts, from clinical to sarcastic."
              options={STOPS}
              {...form.field("dials.humor")}
            />
            <Choice
              label="Conciseness"
              hint="Where it starts, from a story to one line."
              options={STOPS}
              {...form.field("dials.conciseness")}
            />
          </div>
        </div>
      </Card>
    </>
  );
}
