import type { Settings } from "@pats/client/contract";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { messageOf, trpc } from "../api/client.ts";
import { CvImport } from "../cv/cv-import.tsx";
import { InstallSteps } from "../install/install-page.tsx";
import { OwnerFields } from "../settings/owner-fields.tsx";
import { Services } from "../settings/services.tsx";
import { useSettingsForm } from "../settings/use-settings-form.ts";
import { Button } from "../ui/button.tsx";
import { Form } from "../ui/form.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { type Moves, StepActions } from "./step-actions.tsx";

function YouForm({ settings, next }: { settings: Settings; next: () => void }): ReactNode {
  const form = useSettingsForm("set-up", settings, next);
  return (
    <Form onSubmit={form.save}>
      <div className="card card-body stack">
        <OwnerFields form={form} />
      </div>
      <StepActions fault={form.fault}>
        <Button type="submit" look="primary" busy={form.busy}>
          Continue
        </Button>
      </StepActions>
    </Form>
  );
}

export function YouStep({ next }: Moves): ReactNode {
  const query = useQuery(trpc.admin.settings.get.queryOptions());
  return (
    <Page title="Who are you?" lead="This takes about ten minutes. Visitors see nothing until you say so.">
      <Loaded query={query}>{({ settings }) => <YouForm settings={settings} next={next} />}</Loaded>
    </Page>
  );
}

export function CvStep({ back, next, hasCv }: Moves & { hasCv: boolean }): ReactNode {
  return (
    <Page
      title="Add your CV"
      lead="It becomes the notes that your chat answers from. Contact details and referees stay out."
    >
      <CvImport onDone={next}>
        {hasCv && <Notice tone="good" title="Your CV is in your notes. Choose a file only to replace it." />}
        <StepActions back={back}>
          <Button look={hasCv ? "primary" : undefined} onClick={next}>
            {hasCv ? "Continue" : "Continue without a CV"}
          </Button>
        </StepActions>
      </CvImport>
    </Page>
  );
}

export function KeysStep({ back, next }: Moves): ReactNode {
  return (
    <Page title="Add keys, if you like" lead="The chat works without any, and you can add them later under Settings.">
      <Services />
      <StepActions back={back}>
        <Button look="primary" onClick={next}>
          Continue
        </Button>
      </StepActions>
    </Page>
  );
}

export function TryStep({ back, next }: Moves): ReactNode {
  const finish = useMutation(trpc.admin.setup.finish.mutationOptions({ onSuccess: next }));
  const notices = useQuery(trpc.admin.notes.summary.queryOptions()).data?.notices ?? [];
  return (
    <Page title="Try your chat" lead="Ask what a recruiter would. Only you can see it for now.">
      <iframe className="card guide-chat" title="Your chat" src="/chat" />
      {notices.map(({ file, line, text, reason }) => (
        <Notice
          key={`${file} ${line} ${reason}`}
          tone="warn"
          title={reason}
          action={
            <Link className="button" to="/notes/edit" search={{ file }}>
              Edit
            </Link>
          }
        >
          {text}
        </Notice>
      ))}
      <StepActions back={back} fault={finish.error && messageOf(finish.error)}>
        <Button look="primary" busy={finish.isPending} onClick={() => finish.mutate({})}>
          Open it to visitors
        </Button>
      </StepActions>
    </Page>
  );
}

export function InstallStep(): ReactNode {
  return (
    <Page title="Your chat is ready" lead="Put it on your own site, or share its link.">
      <InstallSteps />
      <StepActions>
        <Link className="button primary" to="/">
          Go to the console
        </Link>
      </StepActions>
    </Page>
  );
}
