import type { Site } from "../site/index.ts";
import { firstName } from "../site/owner.ts";
import type { Block, Dials } from "../turn/index.ts";
import { createSpeaker, type Slot } from "../voice/index.ts";

export interface ReplyContext {
  readonly site: Pick<Site, "config" | "manifest" | "voice">;
  readonly dials: Dials;
  readonly question: string;
  /** Part of the message was a boundary. */
  readonly declinedPart?: boolean;
  /** The message was a posting, and asked something else too. */
  readonly unansweredPart?: boolean;
  /** The message held the visitor's contact details. */
  readonly detailsLeft?: boolean;
  /** The visitor seems to be hiring, and has neither left an address nor been asked for one. */
  readonly offerToPassOn?: boolean;
  /** The `lines` of the conversation's earlier replies, oldest first. */
  readonly usedLines: readonly string[];
  /** An integer that picks among lines that suit equally well. */
  readonly seed: number;
}

/** The approved lines of one reply, with their blanks filled. `beside` is the text that a line would stand next to. */
export interface Lines {
  fill(template: string): string;
  plain(slot: Slot, beside?: string): string;
  joke(slot: Slot, beside?: string): Block[];
  readonly keys: string[];
}

export function createLines({ site, dials, declinedPart, detailsLeft, ...occasion }: ReplyContext): Lines {
  const speaker = createSpeaker({ ...occasion, voice: site.voice, humor: dials.humor });
  const { owner } = site.config;
  const blanks = { first: firstName(owner), name: owner.name, email: owner.email };
  const fill = (template: string): string =>
    template.replace(/\{(first|name|email)\}/g, (_, blank: keyof typeof blanks) => blanks[blank]);
  return {
    keys: speaker.keys,
    fill,
    plain: (slot, beside) => fill(speaker.plain(slot, beside) ?? ""),
    joke(slot, beside): Block[] {
      const hasNotice = detailsLeft || (declinedPart && slot !== "decline");
      const line = hasNotice ? undefined : speaker.joke(slot, beside);
      return line ? [{ type: "joke", text: fill(line) }] : [];
    },
  };
}
