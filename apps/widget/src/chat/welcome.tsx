import type { Profile } from "@pats/client";
import { type ReactNode, useState } from "react";
import { Icon } from "./icon.tsx";

interface Props {
  profile: Profile;
  /** Once it has, only the greeting stays. */
  begun: boolean;
  onAsk(question: string): void;
  onPosting(): void;
}

export function Welcome({ profile: { greeting, prompts }, begun, onAsk, onPosting }: Props): ReactNode {
  const [chosen, setChosen] = useState(0);
  if (begun) return <p className="greeting said">{greeting}</p>;
  return (
    <div className="welcome">
      <p className="greeting">{greeting}</p>
      {prompts.length > 1 && (
        <div className="audiences" role="radiogroup" aria-label="Suggest questions for">
          {prompts.map(({ audience }, index) => (
            <label key={audience}>
              <input type="radio" name="audience" checked={index === chosen} onChange={() => setChosen(index)} />
              {audience}
            </label>
          ))}
        </div>
      )}
      <div className="prompts">
        {prompts[chosen]?.questions.map((question) => (
          <button type="button" key={question} onClick={() => onAsk(question)}>
            {question}
            <Icon name="next" />
          </button>
        ))}
        <button type="button" onClick={onPosting}>
          Paste a job description
          <Icon name="posting" />
        </button>
      </div>
    </div>
  );
}
