import { type ReactNode, useEffect, useState } from "react";
import { useWidget } from "../chat/context.ts";

/** No question is this long, and few job descriptions are shorter. */
const POSTING = { lines: 6, characters: 600 };
/** After this, a visitor starts to wonder. */
const PATIENT_SECONDS = 4;

/** What the visitor sees while a reply is on its way. */
export function Progress({ question }: { question: string }): ReactNode {
  const { first } = useWidget().settings;
  const isPosting = question.split("\n").length >= POSTING.lines || question.length >= POSTING.characters;
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = isPosting ? setInterval(() => setSeconds((now) => now + 1), 1000) : undefined;
    return () => clearInterval(timer);
  }, [isPosting]);
  return (
    <p className="checking">
      {isPosting ? "Comparing each requirement with" : "Checking"} {first}'s notes…
      {seconds >= PATIENT_SECONDS && (
        <>
          {" "}
          A long posting can take half a minute. <span aria-hidden="true">{seconds}&nbsp;s</span>
        </>
      )}
    </p>
  );
}
