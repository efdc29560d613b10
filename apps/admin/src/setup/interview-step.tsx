import type { InterviewQuestion } from "@pats/client/contract";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import useLocalStorageState from "use-local-storage-state";
import { messageOf, trpc } from "../api/client.ts";
import { plural } from "../format.ts";
import { Button } from "../ui/button.tsx";
import { TextArea } from "../ui/field.tsx";
import { Form, showFirstFault } from "../ui/form.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { type Moves, StepActions } from "./step-actions.tsx";

function Interview({ questions, back, next }: Moves & { questions: InterviewQuestion[] }): ReactNode {
  const [typed, setTyped, { removeItem }] = useLocalStorageState<Record<string, string>>("pats-console-interview");
  const saving = useMutation(
    trpc.admin.setup.answer.mutationOptions({
      onSuccess({ faults }): void {
        if (Object.keys(faults).length > 0) {
          showFirstFault();
          return;
        }
        removeItem();
        next();
      },
    }),
  );
  const answers = Object.fromEntries(questions.map(({ question, answer }) => [question, typed?.[question] ?? answer]));
  const more = questions.filter(({ first }) => !first);
  const ask = ({ question }: InterviewQuestion): ReactNode => (
    <TextArea
      key={question}
      label={question}
      fault={saving.data?.faults[question]}
      value={answers[question]}
      onChange={(text) => setTyped({ ...typed, [question]: text })}
    />
  );

  return (
    <Form onSubmit={() => saving.mutate({ answers })}>
      <div className="card card-body stack">
        {questions.filter(({ first }) => first).map(ask)}
        {more.length > 0 && (
          <details className="more-fields" open={more.some(({ question }) => answers[question]) || undefined}>
            <summary>{plural(more.length, "more question")}, if you have time</summary>
            <div className="stack">{more.map(ask)}</div>
          </details>
        )}
      </div>
      <StepActions back={back} fault={saving.error && messageOf(saving.error)}>
        <Button type="submit" look="primary" busy={saving.isPending}>
          Continue
        </Button>
      </StepActions>
    </Form>
  );
}

export function InterviewStep(moves: Moves): ReactNode {
  const query = useQuery(trpc.admin.setup.interview.queryOptions(undefined, { gcTime: 0 }));
  return (
    <Page
      title="What recruiters will ask"
      lead="Your notes do not answer these yet. Write a sentence or two, as yourself. Any that you skip wait on your to-do list."
    >
      <Loaded query={query}>{(questions) => <Interview questions={questions} {...moves} />}</Loaded>
    </Page>
  );
}
