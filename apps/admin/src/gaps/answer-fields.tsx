import type { KeyboardEvent, ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import type { Draft } from "./use-draft.ts";

interface Props {
  value: Draft;
  /** The question as a heading. It may name its visitor, so it is used only when the owner picks it. */
  asked: string;
  readOnly: boolean;
  onChange: (value: Draft) => void;
}

function publishOnShortcut(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.currentTarget.form?.requestSubmit();
}

/** Neither field has a `maxLength`, which would cut a paste short without a word. The server names the limit. */
export function AnswerFields({ value, asked, readOnly, onChange }: Props): ReactNode {
  return (
    <>
      <div className="stack tight">
        <label className="label" htmlFor="answer">
          Your answer
        </label>
        <textarea
          id="answer"
          className="input"
          aria-describedby="answer-hint"
          // biome-ignore lint/a11y/noAutofocus: the page is for typing this. On a phone the keyboard would hide the question.
          autoFocus={value.text === "" && matchMedia("(pointer: fine)").matches}
          required
          readOnly={readOnly}
          value={value.text}
          onChange={(event) => onChange({ ...value, text: event.target.value })}
          onKeyDown={publishOnShortcut}
        />
        <p id="answer-hint" className="meta">
          Write full sentences, as yourself. Visitors may read them word for word.
        </p>
      </div>
      <div className="stack tight">
        <label className="label" htmlFor="heading">
          Heading in your notes
        </label>
        <input
          id="heading"
          className="input"
          aria-describedby="heading-hint"
          required
          readOnly={readOnly}
          value={value.heading}
          onChange={(event) => onChange({ ...value, heading: event.target.value })}
          // A phone's Go key must not publish.
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
        <p id="heading-hint" className="meta">
          This is public too, so it should name no visitor and assume nothing untrue.
        </p>
        {value.heading === "" && (
          <div className="cluster">
            <Button disabled={readOnly} onClick={() => onChange({ ...value, heading: asked })}>
              Use the question as asked
            </Button>
          </div>
        )}
      </div>
    </>
  );
}
