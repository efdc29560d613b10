import { reasonOf } from "@pats/client";
import type { ReactNode } from "react";
import { Card } from "../ui/card.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { useDraft } from "./use-draft.ts";

/** A gap goes when its only conversation is deleted. What the owner typed for it does not. */
export function OrphanedDraft({ id, error }: { id: string; error: unknown }): ReactNode {
  const [draft] = useDraft(id);
  if (!draft || reasonOf(error) !== "not-found") return null;
  return (
    <Card title="What you had typed" action={<CopyButton text={draft.text}>Copy</CopyButton>}>
      <p className="card-body as-typed">{draft.text}</p>
    </Card>
  );
}
