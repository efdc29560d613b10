import type { PostingTerm } from "@pats/client/contract";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { messageOf, trpc } from "../api/client.ts";
import { capitalize, plural } from "../format.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { Disclosure } from "../ui/disclosure.tsx";
import { TextArea, TextField } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { toast, toastError } from "../ui/toasts.tsx";

/** A term that opens to the form that answers it. */
export function TermRow({ term, dismissed }: { term: PostingTerm; dismissed: boolean }): ReactNode {
  const { key } = term;
  const [heading, setHeading] = useState(capitalize(term.term));
  const [text, setText] = useState("");
  const { postings } = trpc.admin;
  const answer = useMutation(postings.answer.mutationOptions({ onSuccess: () => toast("Added to your notes.") }));
  const dismiss = useMutation(
    postings.dismiss.mutationOptions({
      onSuccess: (_, { dismissed }) => toast(dismissed ? "Dismissed." : "It is back on the list."),
      onError: toastError,
    }),
  );

  return (
    <Disclosure
      summary={<strong>{term.term}</strong>}
      aside={<Badge label={plural(term.postings, "posting")} tone={term.postings > 1 ? "warn" : "plain"} />}
    >
      <p className="meta">
        As in “<bdi>{term.requirement}</bdi>”. Last asked for <Age of={term.lastAskedAt} />.
      </p>
      <Form onSubmit={() => answer.mutate({ key, heading, text })}>
        <TextArea
          label="Your answer"
          hint="What you have done with it, or that you have not. Visitors may read this word for word."
          fault={answer.error ? messageOf(answer.error) : undefined}
          required
          value={text}
          onChange={setText}
        />
        <TextField
          label="Heading in your notes"
          hint="This is public too."
          required
          value={heading}
          onChange={setHeading}
        />
        <div className="cluster">
          <Button type="submit" look="primary" busy={answer.isPending}>
            Add to my notes
          </Button>
          <Button look="quiet" busy={dismiss.isPending} onClick={() => dismiss.mutate({ key, dismissed: !dismissed })}>
            {dismissed ? "Put back on the list" : "Dismiss"}
          </Button>
        </div>
      </Form>
    </Disclosure>
  );
}
