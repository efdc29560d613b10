import { Fragment, type ReactNode } from "react";
import { useProfile } from "../chat/use-profile.ts";

export function OutLink({ url, children }: { url: string; children: ReactNode }): ReactNode {
  return (
    <a href={url} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

/** Text in which the owner's configured address can be followed. Nothing else can. */
export function Linked({ text }: { text: string }): ReactNode {
  const email = useProfile().data?.owner.email;
  if (!email) return text;
  return text.split(email).map((part, index) => (
    <Fragment key={index}>
      {index > 0 && <a href={`mailto:${email}`}>{email}</a>}
      {part}
    </Fragment>
  ));
}
