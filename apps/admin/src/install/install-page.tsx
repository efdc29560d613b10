import "./install.css";
import type { Install } from "@pats/client/contract";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import type { Label } from "../labels.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { Card } from "../ui/card.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";

function Origin({ origin, lastSeenAt, state }: Install["origins"][number] & { state: Label }): ReactNode {
  return (
    <li className="row">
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
    </li>
  );
}

function Steps({ install }: { install: Install }): ReactNode {
  const { snippet, origins, refused, warnings, serverUrl, address } = install;
  const allowHint = (
    <>
      Only the sites in <code>origins</code>, in <code>pats.config.json</code>, can use your chat.
    </>
  );
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone="warn" title="Before you go live">
          <ul className="warnings">
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </Notice>
      )}
      <Card title="1. Paste this into your site" hint="On every page that should have the chat, just before </body>.">
        <div className="card-body stack">
          <pre className="snippet">{snippet}</pre>
          <div>
            <CopyButton look="primary" text={snippet}>
              Copy snippet
            </CopyButton>
          </div>
        </div>
      </Card>
      <Card title="2. Allow your site" hint={allowHint}>
        {origins.length === 0 && (
          <div className="card-body">
            <pre className="snippet">"origins": ["https://your-site.example"]</pre>
          </div>
        )}
        <ul>
          {origins.map((site) => (
            <Origin
              key={site.origin}
              {...site}
              state={site.lastSeenAt ? { label: "Seen", tone: "good" } : { label: "Not seen yet" }}
            />
          ))}
          {refused.map((site) => (
            <Origin key={site.origin} {...site} state={{ label: "Refused", tone: "warn" }} />
          ))}
        </ul>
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

export function InstallPage(): ReactNode {
  const query = useQuery(trpc.admin.install.get.queryOptions(undefined, { refetchInterval: 10_000 }));
  return (
    <Page title="Install" lead="Put the chat on your own site.">
      <Loaded query={query}>{(install) => <Steps install={install} />}</Loaded>
    </Page>
  );
}
