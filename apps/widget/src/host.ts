import type { WidgetSettings } from "@pats/client/contract";

/**
 * What the loader hands to the chat. An open page may hold its loader across an upgrade of the server, so fields here
 * are only ever added, and then as optional.
 */
export interface Host {
  readonly root: ShadowRoot;
  /** The PATS server's origin. */
  readonly server: string;
  readonly settings: WidgetSettings;
  /** Absent when the chat is the whole page. */
  readonly launcher?: HTMLButtonElement;
  /** The call to `chat.profile`, begun while the chat's code was still loading. */
  readonly profile?: Promise<Response>;
}

/** Shows the chat. From then on it answers the launcher's clicks itself. */
export type Mount = (host: Host) => void;
