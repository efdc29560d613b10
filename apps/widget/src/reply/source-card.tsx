import type { Citation } from "@pats/core/turn";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWidget } from "../chat/context.ts";
import { OutLink } from "./linked.tsx";

interface Props {
  citation: Citation;
  quotedInFull: boolean;
}

const reveal = (card: HTMLElement | null): void => void card?.scrollIntoView({ block: "nearest" });

/** The owner's whole passage. Only its links need the server, so it reads well without one. */
export function SourceCard({ citation: { label, excerpt, url }, quotedInFull }: Props): ReactNode {
  const { api, server } = useWidget();
  const passage = useQuery({ queryKey: ["passage", url], queryFn: () => api.passage.query({ url }) });
  return (
    <div ref={reveal} className="source">
      <b>{label}</b>
      {quotedInFull ? <p>That is the whole passage, word for word.</p> : <p className="excerpt">“{excerpt}”</p>}
      <p className="links">
        {passage.data?.links.map((link) => (
          <OutLink key={link.url} url={link.url}>
            {link.label}
          </OutLink>
        ))}
        <OutLink url={new URL(url, server).href}>Open in the notes</OutLink>
      </p>
    </div>
  );
}
