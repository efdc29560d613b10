import type { Check } from "@pats/client/contract";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { ListChecks, RotateCw, X } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { MODELS_SKIPPED, TrialReply } from "../gaps/trial-reply.tsx";
import { CHECK_STATES, OUTCOMES } from "../labels.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/empty.tsx";
import { Notice } from "../ui/notice.tsx";
import { PagedList } from "../ui/paged-list.tsx";
import { toastError } from "../ui/toasts.tsx";

const WHILE_DUE_MS = 3000;

function CheckRow({ check: { id, question, kept, state, outcome, answeredAt, due } }: { check: Check }): ReactNode {
  const ask = useMutation(trpc.admin.checks.ask.mutationOptions({ onError: toastError }));
  const remove = useMutation(trpc.admin.checks.remove.mutationOptions({ onError: toastError }));
  return (
    <li className="row check">
      <div className="row-main">
        <bdi className="clamp check-question">{question}</bdi>
        <p className="meta">
          <Badge {...CHECK_STATES[state]} /> {kept ? "Kept by you" : "Suggested question"}
          {outcome && outcome !== "full" && ` · ${OUTCOMES[outcome].label}`}
          {state === "stopped" && answeredAt && (
            <>
              {" · last answered "}
              <Age of={answeredAt} />
            </>
          )}
          {due && " · waiting to be asked again"}
        </p>
      </div>
      <Button
        look="quiet"
        icon={RotateCw}
        aria-label={`Ask again: ${question}`}
        busy={ask.isPending}
        onClick={() => ask.mutate({ id })}
      >
        <span className="wide-only">Ask again</span>
      </Button>
      {kept && (
        <Button
          look="quiet"
          icon={X}
          aria-label={`Remove: ${question}`}
          busy={remove.isPending}
          onClick={() => remove.mutate({ id })}
        >
          <span className="wide-only">Remove</span>
        </Button>
      )}
      {ask.data && (
        <div className="stack check-reply" role="status">
          {ask.data.modelsSkipped && <Notice tone="warn" title={MODELS_SKIPPED[ask.data.modelsSkipped]} />}
          <TrialReply {...ask.data} />
        </div>
      )}
    </li>
  );
}

export function ChecksList(): ReactNode {
  const query = useQuery(
    trpc.admin.checks.list.queryOptions(undefined, {
      select: (items) => ({ items, nextCursor: null }),
      refetchInterval: ({ state }) => state.data?.some(({ due }) => due) === true && WHILE_DUE_MS,
    }),
  );
  const empty = (
    <Empty icon={ListChecks} title="No checks yet">
      Press Keep as a check under any reply in a <Link to="/conversations">conversation</Link>.
    </Empty>
  );
  return (
    <>
      {query.data?.items.some(({ state }) => state === "stopped") && (
        <Notice tone="warn" title="Your chat used to answer some of these">
          Add the answer to your <Link to="/notes">notes</Link>, or undo the change in their{" "}
          <Link to="/notes" search={{ view: "history" }}>
            history
          </Link>
          . Suggested questions are changed in{" "}
          <Link to="/settings" search={{ view: "chat" }}>
            Settings
          </Link>
          .
        </Notice>
      )}
      <PagedList query={query} empty={empty}>
        {(check) => <CheckRow key={check.id} check={check} />}
      </PagedList>
    </>
  );
}
