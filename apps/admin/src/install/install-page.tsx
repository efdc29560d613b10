import "./install.css";
import type { Install } from "@pats/client/contract";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { messageOf, trpc } from "../api/client.ts";
import type { Label } from "../labels.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";

function Origin({
  origin,
  lastSeenAt,
  state,
  children,
}: Install["origins"][number] & { state: Label; children: ReactNode }): ReactNode {
  return (
    <li className="row wraps">
      <div className="row-main">
        <strong>{origin}</strong>
        <p className="meta">
          {lastSeenAt ? (
            <>
              Last seen <Age of={lastSeenAt} />
            </>
          ) : (
            "Open the chat there once, and it shows up here."
          )}
        </p>
      </div>
      <Badge {...state} />
      {children}
    </li>
  );
}

function Origins({ origins, refused }: Install): ReactNode {
  const [typed, setTyped] = useState("");
  const saving = useMutation(trpc.admin.settings.save.mutationOptions());
  const listed = origins.map(({ origin }) => origin);
  const save = (next: string[]): void =>
    saving.mutate(
      { changes: { origins: next }, seen: { origins: listed } },
      { onSuccess: ({ faults }) => faults.origins || setTyped("") },
    );

  return (
    <Card title="1. Allow your site" hint="Only the sites listed here can show your chat.">
      <div className="card-body">
        <Form onSubmit={() => save([...listed, typed])}>
          <Field
            label="Your site's address"
            fault={saving.error ? messageOf(saving.error) : saving.data?.faults.origins}
          >
            {(control) => (
              <div className="new-origin">
                <input
                  className="input"
                  {...control}
                  required
                  inputMode="url"
                  autoCapitalize="none"
                  placeholder="www.example.com"
                  value={typed}
                  onChange={(event) => setTyped(event.target.value)}
                />
                <Button type="submit" busy={saving.isPending}>
                  Allow
                </Button>
              </div>
            )}
          </Field>
        </Form>
      </div>
      <ul className="origins">
        {origins.map((site) => (
          <Origin
            key={site.origin}
            {...site}
            state={site.lastSeenAt ? { label: "Seen", tone: "good" } : { label: "Not seen yet" }}
          >
            <Button
              look="quiet"
              aria-label={`Remove ${site.origin}`}
              onClick={() => save(listed.filter((origin) => origin !== site.origin))}
            >
              Remove
            </Button>
          </Origin>
        ))}
        {refused.map((site) => (
          <Origin key={site.origin} {...site} state={{ label: "Refused", tone: "warn" }}>
            <Button aria-label={`Allow ${site.origin}`} onClick={() => save([...listed, site.origin])}>
              Allow
            </Button>
          </Origin>
        ))}
      </ul>
    </Card>
  );
}

function Steps({ install }: { install: Install }): ReactNode {
  const { snippet, warnings, serverUrl, address } = install;
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone="warn" title="Still to do">
          <ul className="warnings">
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </Notice>
      )}
      <Origins {...install} />
      <Card title="2. Paste this into your site" hint="On every page that should have the chat, just before </body>.">
        <div className="card-body stack">
          <pre className="snippet">{snippet}</pre>
          <div className="cluster">
            <CopyButton look="primary" text={snippet}>
              Copy snippet
            </CopyButton>
            <CopyButton text={`${serverUrl}/chat`}>Copy a link to the chat</CopyButton>
          </div>
        </div>
      </Card>
      <Card title="This server" hint="Rate limits count by address, so the one below should be yours, not a proxy's.">
        <dl className="card-body facts">
          <dt>Reached at</dt>
          <dd>{serverUrl}</dd>
          <dt>Sees you as</dt>
          <dd>{address}</dd>
        </dl>
      </Card>
    </>
  );
}

export function InstallSteps(): ReactNode {
  const query = useQuery(trpc.admin.install.get.queryOptions(undefined, { refetchInterval: 10_000 }));
  return <Loaded query={query}>{(install) => <Steps install={install} />}</Loaded>;
}

export function InstallPage(): ReactNode {
  return (
    <Page title="Install" lead="Put the chat on your own site.">
      <InstallSteps />
    </Page>
  );
}
