import type { Profile } from "@pats/client";
import { type ReactNode, useState } from "react";
import { useConversation } from "../conversation/use-conversation.ts";
import { Icon } from "./icon.tsx";

/** The owner's suggested questions, by audience. `children` join the end of the list. */
export function Suggestions({ prompts, children }: { prompts: Profile["prompts"]; children?: ReactNode }): ReactNode {
  const { ask, waiting } = useConversation();
  const [chosen, setChosen] = useState(0);
  return (
    <div>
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
          <button type="button" key={question} disabled={waiting} onClick={() => ask(question)}>
            {question}
            <Icon name="next" />
          </button>
        ))}
        {children}
      </div>
    </div>
  );
}
