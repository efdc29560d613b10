import "./disclosure.css";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  summary: ReactNode;
  aside?: ReactNode;
  open?: boolean;
  children: ReactNode;
}

/** A row of a card that opens in place. */
export function Disclosure({ summary, aside, open, children }: Props): ReactNode {
  return (
    <details className="row disclosure" open={open}>
      <summary>
        <ChevronRight />
        <span className="row-main">{summary}</span>
        {aside}
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
