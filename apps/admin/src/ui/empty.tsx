import { Link } from "@tanstack/react-router";
import { type LucideIcon, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "../labels.ts";

interface Props {
  icon: LucideIcon;
  tone?: Tone;
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Empty({ icon: Icon, tone = "plain", title, action, children }: Props): ReactNode {
  return (
    <div className="empty" role={tone === "bad" ? "alert" : "status"}>
      <span className="tile" data-tone={tone}>
        <Icon />
      </span>
      <strong>{title}</strong>
      <p className="soft">{children}</p>
      {action}
    </div>
  );
}

export function NoMatches(): ReactNode {
  const clear = (
    <Link className="button" to="." search={{}} activeOptions={{ exact: true }}>
      Clear filters
    </Link>
  );
  return (
    <Empty icon={SearchX} title="Nothing matches" action={clear}>
      Try a wider search, or clear the filters.
    </Empty>
  );
}
