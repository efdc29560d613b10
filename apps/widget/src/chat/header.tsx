import { type ReactNode, useState } from "react";
import { useWidget } from "./context.ts";
import { Icon } from "./icon.tsx";

interface Props {
  /** Holds until the visitor chooses a width themselves. */
  suggestWide: boolean;
  /** Absent while there is nothing to clear. */
  onStartAfresh?: () => void;
  /** Absent when the chat is the whole page. */
  onClose?: () => void;
}

export function Header({ suggestWide, onStartAfresh, onClose }: Props): ReactNode {
  const { first } = useWidget().settings;
  const [chosen, setWide] = useState<boolean>();
  const wide = chosen ?? suggestWide;
  const Title = onClose ? "h2" : "h1";
  return (
    <div className="header">
      <span className="monogram" aria-hidden="true">
        {[...first][0]}
      </span>
      <div className="titles">
        <Title id="title" tabIndex={-1}>
          Ask about {first}
        </Title>
        <p>A bot that shows its sources</p>
      </div>
      {onStartAfresh && (
        <button type="button" className="tool" aria-label="New chat" title="New chat" onClick={onStartAfresh}>
          <Icon name="fresh" />
        </button>
      )}
      {onClose && (
        <>
          <button
            type="button"
            className="tool widen"
            aria-label="Wide view"
            title="Wide view"
            aria-pressed={wide}
            onClick={() => setWide(!wide)}
          >
            <Icon name="widen" />
          </button>
          <button type="button" className="tool" aria-label="Close chat" title="Close chat" onClick={onClose}>
            <Icon name="close" />
          </button>
        </>
      )}
    </div>
  );
}
