import { Link, type LinkProps } from "@tanstack/react-router";
import { ChevronLeft } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";

interface Props {
  title: string;
  /** For the browser's tab and history, where the title is a greeting or a visitor's text. */
  name?: string;
  lead?: ReactNode;
  parent?: { label: string } & Pick<LinkProps, "to" | "search">;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, name = title, lead, parent, actions, children }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader learns of a new page only if the focus moves there. A field that took it first keeps it.
  useEffect(() => {
    if (!document.activeElement?.closest("form")) heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div className="stack">
      <title>{`${name} · PATS`}</title>
      {parent && (
        <div className="cluster apart page-bar">
          <Link className="button quiet" to={parent.to} search={parent.search} activeOptions={{ exact: true }}>
            <ChevronLeft />
            {parent.label}
          </Link>
          <div className="cluster">{actions}</div>
        </div>
      )}
      <div className="page-header">
        <div className="stack tight page-title">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {lead && <p className="soft">{lead}</p>}
        </div>
        {!parent && actions && <div className="cluster fills">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
