import type { GapDetail } from "@pats/client/contract";
import { Link } from "@tanstack/react-router";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Answer, Question } from "../conversations/answer.tsx";
import { UNHELPFUL } from "../labels.ts";
import { Age } from "../ui/age.tsx";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";

const AT_FIRST = 3;

type Asked = GapDetail["asks"][number];

export function AskContext({ question, context }: Asked): ReactNode {
  if (!context) return <p className="exchange soft">This conversation has expired.</p>;
  return (
    <div className="exchange">
      {context.previousQuestion && <p className="meta clamp">Just before: {context.previousQuestion}</p>}
      <Question text={question} />
      <Answer answer={context.reply} blocks={context.blocks} citations={context.citations} />
      <Link to="/conversations/$id" params={{ id: context.conversationId }}>
        Read the conversation
      </Link>
    </div>
  );
}

function Ask({ ask }: { ask: Asked }): ReactNode {
  return (
    <details className="row ask">
      <summary>
        <span className="row-main">
          <span className="clamp">{ask.question}</span>
          <span className="meta">
            <Age of={ask.askedAt} /> {ask.context?.unhelpful && <Badge {...UNHELPFUL} />}
          </span>
        </span>
        <ChevronRight />
      </summary>
      <AskContext {...ask} />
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
