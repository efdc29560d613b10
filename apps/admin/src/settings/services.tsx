import type { KeyField, Service } from "@pats/client/contract";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { messageOf, trpc } from "../api/client.ts";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Disclosure } from "../ui/disclosure.tsx";
import { TextField } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";

const TONES = { ok: "good", warn: "warn", fail: "bad" } as const;
const KINDS = {
  model: {
    title: "Models",
    hint: "Without a key, the chat quotes your notes, free. With one, it answers in its own words, for well under a cent a question.",
    testing: "The model is sitting an exam of true and false answers. It takes up to a minute.",
  },
  mail: {
    title: "Email",
    hint: "Set up one, to have leads emailed to you. They are kept in the console either way.",
    testing: "Sending you a test email.",
  },
};

function ServiceForm({ service: { name: service, kind, advice, fields } }: { service: Service }): ReactNode {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const saving = useMutation(trpc.admin.settings.saveKeys.mutationOptions({ gcTime: 0 }));
  const trial = useMutation(trpc.admin.settings.testService.mutationOptions());
  const save = (values: Record<string, string>, then?: () => void): void => {
    trial.reset();
    const onSuccess = ({ faults }: { faults: object }): void => {
      if (Object.keys(faults).length > 0) return;
      setTyped({});
      then?.();
    };
    saving.mutate({ service, values }, { onSuccess });
  };
  // An empty secret means "as it is", since the saved one is never shown.
  const changed = fields.flatMap(({ name, secret }) =>
    typed[name] === undefined || (secret && !typed[name]) ? [] : [[name, typed[name]]],
  );
  const removable = fields.filter(({ isSet, locked }) => isSet && !locked);
  const error = saving.error ?? trial.error;

  const input = ({ name, label, hint, secret, isSet, value, locked }: KeyField): ReactNode => (
    <TextField
      key={name}
      label={label}
      hint={locked ? `Set on your host, as ${name}. Change it there.` : hint}
      fault={saving.data?.faults[name]}
      type={secret ? "password" : "text"}
      autoComplete={secret ? "new-password" : "off"}
      autoCapitalize="none"
      spellCheck={false}
      readOnly={locked}
      placeholder={secret && isSet ? "Saved, and never shown again" : undefined}
      value={typed[name] ?? value}
      onChange={(text) => setTyped({ ...typed, [name]: text })}
    />
  );
  return (
    <Form onSubmit={() => save(Object.fromEntries(changed), () => trial.mutate({ service }))}>
      {advice && <p className="soft">{advice}</p>}
      {fields.filter(({ advanced }) => !advanced).map(input)}
      <details
        className="more-fields"
        open={fields.some(({ name, advanced }) => advanced && saving.data?.faults[name]) || undefined}
      >
        <summary>More</summary>
        <div className="stack">{fields.filter(({ advanced }) => advanced).map(input)}</div>
      </details>
      {error && <Notice tone="bad" title={messageOf(error)} />}
      {trial.isPending && <Notice tone="info" title={KINDS[kind].testing} />}
      {trial.data && <Notice tone={TONES[trial.data.status]} title={trial.data.summary} />}
      <div className="cluster">
        <Button type="submit" look="primary" busy={saving.isPending || trial.isPending}>
          {changed.length > 0 || !fields.some(({ isSet }) => isSet) ? "Save and test" : "Test"}
        </Button>
        {removable.length > 0 && (
          <Button look="quiet" onClick={() => save(Object.fromEntries(removable.map(({ name }) => [name, ""])))}>
            Remove
          </Button>
        )}
      </div>
    </Form>
  );
}

/** Keys go to the server and never come back. */
export function Services(): ReactNode {
  const query = useQuery(trpc.admin.settings.services.queryOptions());
  return (
    <Loaded query={query}>
      {({ services, problem }) => (
        <>
          {problem && (
            <Notice tone="warn" title="An edit to .env has not taken effect">
              <pre>{problem}</pre>
            </Notice>
          )}
          {Object.entries(KINDS).map(([kind, { title, hint }]) => (
            <Card key={kind} title={title} hint={hint}>
              <div>
                {services
                  .filter((service) => service.kind === kind)
                  .map((service) => (
                    <Disclosure
                      key={service.name}
                      summary={<strong>{service.label}</strong>}
                      aside={
                        <Badge
                          label={service.inUse ? "In use" : "Not in use"}
                          tone={service.inUse ? "good" : "plain"}
                        />
                      }
                    >
                      <ServiceForm service={service} />
                    </Disclosure>
                  ))}
              </div>
            </Card>
          ))}
        </>
      )}
    </Loaded>
  );
}
