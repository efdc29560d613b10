import type { GapDetail } from "@pats/client/contract";
import { Link } from "@tanstack/react-router";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Answer, Question } from "../conversations/answer.tsx";
import { Age } from "../ui/age.tsx";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";

const AT_FIRST = 3;

function Ask({ ask: { question, askedAt, context } }: { ask: GapDetail["asks"][number] }): ReactNode {
  return (
    <details className="row ask">
      <summary>
        <span className="row-main">
          <span className="clamp">{question}</span>
          <span className="meta">
            <Age of={askedAt} />
          </span>
        </span>
        <ChevronRight />
      </summary>
      {context ? (
        <div className="exchange">
          {context.previousQuestion && <p className="meta clamp">Just before: {context.previousQuestion}</p>}
          <Question text={question} />
          <Answer answer={context.reply} />
          <Link to="/conversations/$id" params={{ id: context.conversationId }}>
            Read the conversation
          </Link>
        </div>
      ) : (
        <p className="exchange soft">This conversation has expired.</p>
      )}
    </details>
  );
}

export function GapAsks({ asks }: Pick<GapDetail, "asks">): ReactNode {
  const [all, setAll] = useState(false);
  return (
    <Card title="How visitors asked it">
      <div>
        {(all ? asks : asks.slice(0, AT_FIRST)).map((ask) => (
          <Ask key={`${ask.askedAt} ${ask.context?.conversationId} ${ask.question}`} ask={ask} />
        ))}
        {asks.length > AT_FIRST && (
          <div className="row more-asks">
            <Button look="quiet" onClick={() => setAll(!all)}>
              {all ? "Show fewer" : `Show ${asks.length - AT_FIRST} more`}
            </Button>
          </div>
        )}
      </div>
    </Card>
  );
}
