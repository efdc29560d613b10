import "./settings.css";
import type { Settings } from "@pats/client/contract";
import { useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { History } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { SETTINGS_VIEWS } from "../labels.ts";
import { Clashes } from "../notes/clashes.tsx";
import { Card } from "../ui/card.tsx";
import { Segments } from "../ui/choices.tsx";
import { Form } from "../ui/form.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { SaveBar } from "../ui/save-bar.tsx";
import { toast } from "../ui/toasts.tsx";
import { AnswerSettings } from "./answer-settings.tsx";
import { ChatSettings } from "./chat-settings.tsx";
import { OwnerFields } from "./owner-fields.tsx";
import { ServerSettings } from "./server-settings.tsx";
import { Services } from "./services.tsx";
import { useSettingsForm } from "./use-settings-form.ts";

const CONFIG = "pats.config.json";

interface Props {
  view: keyof typeof SETTINGS_VIEWS;
  settings: Settings;
  boundaryTopics: string[];
}

function SettingsForm({ view, settings, boundaryTopics }: Props): ReactNode {
  const form = useSettingsForm(view, settings, () => toast("Saved, and in use now."));
  return (
    <Form onSubmit={form.save}>
      <Fragment key={form.generation}>
        {view === "you" && (
          <Card title="About you">
            <div className="card-body stack">
              <OwnerFields form={form} />
            </div>
          </Card>
        )}
        {view === "chat" && <ChatSettings form={form} />}
        {view === "answers" && <AnswerSettings form={form} topics={boundaryTopics} />}
        {view === "server" && <ServerSettings form={form} />}
      </Fragment>
      {form.isChanged && <SaveBar fault={form.fault} busy={form.busy} onDiscard={form.discard} />}
    </Form>
  );
}

export function SettingsPage(): ReactNode {
  const { view = "you" } = useSearch({ from: "/settings" });
  const navigate = useNavigate({ from: "/settings" });
  const query = useQuery(trpc.admin.settings.get.queryOptions());
  const history = (
    <Link className="button quiet" to="/notes" search={{ view: "history", file: CONFIG }}>
      <History />
      History
    </Link>
  );
  return (
    <div className="settings">
      <Page title="Settings" lead="Changes take effect as soon as you save." actions={history}>
        <Clashes path={CONFIG} />
        <div>
          <Segments
            label="Settings"
            options={SETTINGS_VIEWS}
            value={view}
            onChange={(view) => void navigate({ search: { view } })}
          />
        </div>
        {view === "keys" ? (
          <Services />
        ) : (
          <Loaded query={query}>{(data) => <SettingsForm key={view} view={view} {...data} />}</Loaded>
        )}
      </Page>
    </div>
  );
}
