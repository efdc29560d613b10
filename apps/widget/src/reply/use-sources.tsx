import type { Citation } from "@pats/core/turn";
import { type ReactNode, useState } from "react";
import { SourceCard } from "./source-card.tsx";

interface Sources {
  /** A numbered button for each of these indexes into the citations. */
  markers(indexes: readonly number[]): ReactNode;
  /** The passage behind the marker that is open, to set beneath the text. */
  card: ReactNode;
}

/** Citation markers for one paragraph. `quotedInFull` says that the paragraph is itself the passage. */
export function useSources(citations: readonly Citation[], quotedInFull = false): Sources {
  const [opened, setOpened] = useState<number>();
  const citation = opened === undefined ? undefined : citations[opened];
  return {
    markers: (indexes) =>
      indexes.map((index) => (
        <span key={index} className="unbroken">
          <button
            type="button"
            className="marker"
            aria-label={`Source ${index + 1}`}
            aria-expanded={index === opened}
            onClick={() => setOpened(index === opened ? undefined : index)}
          >
            {index + 1}
          </button>
        </span>
      )),
    card: citation && <SourceCard key={opened} citation={citation} quotedInFull={quotedInFull} />,
  };
}
