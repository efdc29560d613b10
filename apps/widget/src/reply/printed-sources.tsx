import type { BlockReply } from "@pats/core/turn";
import type { ReactNode } from "react";

/** On paper a marker opens nothing, so the passages that the reply does not quote are listed beneath it. */
export function PrintedSources({ reply: { answer, citations } }: { reply: BlockReply }): ReactNode {
  const quoted = answer.flatMap((block) => {
    if (block.type === "requirement") return block.citations;
    return block.type === "quotation" ? block.passages.map((each) => each.citation) : [];
  });
  return citations.map(
    ({ label, excerpt }, index) =>
      !quoted.includes(index) && (
        <p key={index} className="printed">
          <b>
            [{index + 1}] {label}:
          </b>{" "}
          “{excerpt}”
        </p>
      ),
  );
}
