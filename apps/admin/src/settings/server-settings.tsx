import { BACKUP_PATH } from "@pats/client/contract";
import type { ReactNode } from "react";
import { Card } from "../ui/card.tsx";
import { DownloadButton } from "../ui/download-button.tsx";
import { LinesField, Switch, TextField } from "../ui/field.tsx";
import { NumberField } from "./answer-settings.tsx";
import type { SettingsForm } from "./use-settings-form.ts";

export function ServerSettings({ form }: { form: SettingsForm }): ReactNode {
  const [weekly, indexable] = [form.field("weeklyEmail"), form.field("evidence.indexable")];
  return (
    <>
      <Card title="Addresses">
        <div className="card-body stack">
          <LinesField
            label="Sites that may show the chat"
            hint="One a line, such as www.example.com."
            {...form.field("origins")}
          />
          <TextField
            label="This server's public address"
            hint="For the snippet, and for links in emails."
            placeholder="https://chat.example.com"
            inputMode="url"
            autoCapitalize="none"
            {...form.field("publicUrl")}
          />
          <LinesField
            label="Trusted proxies"
            hint="Leave it empty unless the Install page says otherwise. One address or range a line."
            {...form.field("trustedProxies")}
          />
        </div>
      </Card>
      <Card title="Email and privacy">
        <div className="card-body stack">
          <div className="stack tight">
            <Switch checked={weekly.value} onChange={weekly.onChange}>
              Email me a weekly summary, when something happened
            </Switch>
            <Switch checked={indexable.value} onChange={indexable.onChange}>
              Let search engines list my notes
            </Switch>
          </div>
          <NumberField
            label="Days to keep conversations"
            hint="Older ones are deleted for good. Their leads stay."
            step="1"
            {...form.field("retentionDays")}
          />
        </div>
      </Card>
      <Card
        title="Backup"
        hint="Everything saved in the console, and visitors' messages, but no keys. Keep it private."
      >
        <div className="card-body">
          <DownloadButton href={BACKUP_PATH}>Download a backup</DownloadButton>
        </div>
      </Card>
    </>
  );
}
