import type { ReactNode } from "react";
import { useProfile } from "./use-profile.ts";

export function OutLink({ url, children }: { url: string; children: ReactNode }): ReactNode {
  return (
    <a href={url} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

/** Text in which the owner's configured address or link, where it ends the line, can be followed. Nothing else can. */
export function Linked({ text }: { text: string }): ReactNode {
  const owner = useProfile().data?.owner;
  const [, before, last = "", stop] = /^(.* )(\S+?)(\.?)$/.exec(text) ?? [];
  const link = owner?.links.find(({ url }) => new URL(url).href === last);
  if (!link && last !== owner?.email) return text;
  return (
    <>
      {before}
      {link ? <OutLink url={last}>{last}</OutLink> : <a href={`mailto:${last}`}>{last}</a>}
      {stop}
    </>
  );
}
