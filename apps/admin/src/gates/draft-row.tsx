// biome-ignore-all lint/suspicious/noArrayIndexKey: a stored draft's parts never change places
import "./draft.css";
import type { BlockedDraft } from "@pats/client/contract";
import { WITHHOLDINGS } from "@pats/core/turn";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useProviderName } from "../api/use-providers.ts";
import { capitalize, formatHeading } from "../format.ts";
import { GATES } from "../labels.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";

function Failures({ failures }: Pick<BlockedDraft, "failures">): ReactNode {
  return failures.map(({ gate, reason }, index) => (
    <p key={index} className="failure">
      <Badge label={GATES[gate].label} tone="bad" /> {capitalize(reason)}
    </p>
  ));
}

function Sentence({ text, evidence, failures }: BlockedDraft["sentences"][number]): ReactNode {
  return (
    <div className="comparison">
      <div className="stack tight" data-tone={failures.length > 0 ? "bad" : "plain"}>
        <p className="meta">The model wrote</p>
        <blockquote>{text ?? "(It asked for the passage to be quoted.)"}</blockquote>
        <Failures failures={failures} />
      </div>
      <div className="stack tight" data-tone="good">
        <p className="meta">{evidence.length > 0 ? "Your notes say" : "It cited nothing in your notes"}</p>
        {evidence.map((passage, index) => (
          <blockquote key={index}>
            {passage.text}
            <p className="meta">{formatHeading(passage.heading)}</p>
          </blockquote>
        ))}
      </div>
    </div>
  );
}

export function DraftRow({ draft }: { draft: BlockedDraft }): ReactNode {
  const providerName = useProviderName();
  // A reviewer judges the draft as a whole, so all of a withheld one is in question.
  const offending = draft.sentences.filter(({ failures }) => draft.withheld || failures.length > 0);
  const others = draft.sentences.filter((sentence) => !offending.includes(sentence));
  return (
    <li className="row draft">
      <div>
        <h2 className="clamp">{draft.question}</h2>
        <p className="meta">
          {providerName(draft.provider)} · {draft.model} · <Age of={draft.createdAt} /> ·{" "}
          <Link to="/conversations/$id" params={{ id: draft.conversationId }}>
            Conversation
          </Link>
        </p>
      </div>
      {draft.withheld && (
        <p className="failure">
          <Badge label="Withheld" tone="warn" /> {WITHHOLDINGS[draft.withheld]}
        </p>
      )}
      <Failures failures={draft.failures} />
      {offending.map((sentence, index) => (
        <Sentence key={index} {...sentence} />
      ))}
      {others.length > 0 && (
        <details>
          <summary className="meta">{offending.length > 0 ? "The rest of the draft" : "The draft"}</summary>
          {others.map((sentence, index) => (
            <Sentence key={index} {...sentence} />
          ))}
        </details>
      )}
    </li>
  );
}
