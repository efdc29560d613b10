import { firstName } from "../site/owner.ts";
import { createSpeaker, type Slot } from "../voice/index.ts";
import { asText } from "./as-text.ts";
import type { ReplyContext } from "./context.ts";

/** The voice lines of one reply, ready to show. */
export interface Wording {
  fill(template: string): string;
  plain(slot: Slot, beside?: string): string | undefined;
  leadIn(heading: string, beside: string): string;
  joke(slot: Slot, beside?: string): string | undefined;
  /** The joke after an answer. */
  aside(beside: string): string | undefined;
  readonly keys: string[];
}

/** At the lightest stop an aside on every answer would wear thin. */
const LIGHT_ASIDE_EVERY = 3;

export function createWording(context: ReplyContext): Wording {
  const { config, dials, usedLines, seed, declinedPart, detailsLeft } = context;
  const speaker = createSpeaker({ ...context, humor: dials.humor });
  const names = { first: firstName(config.owner), name: config.owner.name };
  const fill = (template: string): string =>
    asText(template.replace(/\{(first|name)\}/g, (_, blank: keyof typeof names) => names[blank]));

  function plain(slot: Slot, beside?: string): string | undefined {
    const line = speaker.plain(slot, beside);
    return line && fill(line);
  }

  function joke(slot: Slot, beside?: string): string | undefined {
    const hasNotice = detailsLeft || (declinedPart && slot !== "decline");
    const line = hasNotice ? undefined : speaker.joke(slot, beside);
    return line && `_${fill(line)}_`;
  }

  const resting = dials.humor === 25 && usedLines.length > 0 && seed % LIGHT_ASIDE_EVERY !== 0;
  return {
    keys: speaker.keys,
    fill,
    plain,
    joke,
    leadIn: (heading, beside) => (plain("answer", beside) ?? "{heading}:").replaceAll("{heading}", () => heading),
    aside: (beside) => (resting ? undefined : joke("answer", beside)),
  };
}
