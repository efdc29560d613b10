import type { TranscriptTurn } from "@pats/client/contract";
import type { ReactNode } from "react";
import { useProviderName } from "../api/use-providers.ts";
import { formatDuration } from "../format.ts";
import { OUTCOMES, UNHELPFUL } from "../labels.ts";
import { Badge } from "../ui/badge.tsx";
import { Answer, Question } from "./answer.tsx";
import { TurnActions } from "./turn-actions.tsx";

function describeTurn({ cached, provider, latencyMs }: TranscriptTurn, providerName: (name: string) => string): string {
  const source = cached ? "From the cache" : provider && providerName(provider);
  return [source, formatDuration(latencyMs)].filter(Boolean).join(" · ");
}

export function Transcript({ turns }: { turns: readonly TranscriptTurn[] }): ReactNode {
  const providerName = useProviderName();
  return (
    <ol className="card-body transcript">
      {turns.map((turn) => (
        <li key={turn.id} className="exchange">
          <Question text={turn.question} />
          <Answer answer={turn.answer} blocks={turn.blocks} citations={turn.citations} />
          <p className="cluster meta">
            <Badge {...OUTCOMES[turn.outcome]} />
            {turn.unhelpful && <Badge {...UNHELPFUL} />}
            {describeTurn(turn, providerName)}
            <TurnActions turn={turn} />
          </p>
        </li>
      ))}
    </ol>
  );
}
