import { describe, expect, test } from "vitest";
import { defaultPolicy, extendPolicy, policyExtensionSchema } from "../policy/index.ts";
import { SiteError } from "../site/index.ts";
import { BANK } from "./bank.ts";
import { findLineFault } from "./extend-voice.ts";
import { createSpeaker, extendVoice, voiceExtensionSchema } from "./index.ts";
import jokes from "./jokes.json" with { type: "json" };
import type { Occasion } from "./speaker.ts";
import topics from "./topics.json" with { type: "json" };

const voiceWith = (edits: object, policy = defaultPolicy) => extendVoice(voiceExtensionSchema.parse(edits), policy);
const speakerFor = (occasion: Partial<Occasion>) =>
  createSpeaker({ voice: voiceWith({}), humor: 100, question: "", usedLines: [], seed: 0, ...occasion });

describe("the bank", () => {
  test("has at least 100 jokes, and no line twice", () => {
    expect(BANK.filter(({ joke }) => joke).length).toBeGreaterThanOrEqual(100);
    expect(new Set(BANK.map(({ text }) => text)).size).toBe(BANK.length);
  });

  test("passes the safety and pii screens", () => {
    expect(BANK.filter((line) => findLineFault(line, defaultPolicy)).map(({ text }) => text)).toEqual([]);
  });

  test("has no joke that names the owner, and no line that assents or promises delivery", () => {
    const aboutOwner = /\{|\b(he|she|his|her|candidate|owner)\b/i;
    const assentsOrPromises =
      /^(yes|no|sure|indeed|correct|exactly|absolutely)[,.!]|pass (it|that|this) on|get back to you|will (reply|be in touch)|forward(ed)? (it|your)/i;
    expect(BANK.filter(({ joke, text }) => (joke && aboutOwner.test(text)) || assentsOrPromises.test(text))).toEqual(
      [],
    );
  });

  test("files every joke under a known topic", () => {
    const used = Object.values(jokes).flatMap((stops) =>
      Object.values(stops).flatMap((byTopic) => Object.keys(byTopic)),
    );
    expect(new Set(used)).toEqual(new Set(Object.keys(topics)));
  });
});

describe("choosing a line", () => {
  test("repeats none while others remain, and then the one said longest ago", () => {
    const count = BANK.filter(
      ({ slot, humor, joke, when }) => slot === "answer" && humor === 100 && joke && when.length === 0,
    ).length;
    const usedLines: string[] = [];
    const told = Array.from({ length: count * 2 }, (_, turn) => {
      const speaker = speakerFor({ usedLines, seed: turn * 7 });
      const joke = speaker.joke("answer");
      usedLines.push(...speaker.keys);
      return joke;
    });
    expect(new Set(told.slice(0, count)).size).toBe(count);
    expect(told.slice(count)).toEqual(told.slice(0, count));
  });

  test("prefers the question's topic, and never tells that joke off topic", () => {
    const [joke] = jokes.answer[100].weakness;
    expect(speakerFor({ question: "What is her biggest WEAKNESS?" }).joke("answer")).toBe(joke);
    const others = Array.from({ length: 40 }, (_, seed) =>
      speakerFor({ question: "Who is she?", seed }).joke("answer"),
    );
    expect(others).not.toContain(joke);
  });
});

describe("the owner's edits", () => {
  test("add a line for a subject of their own", () => {
    const voice = voiceWith({ add: [{ slot: "answer", humor: 100, text: "Ring ring.", when: ["Bicycles"] }] });
    expect(speakerFor({ voice, question: "Does she like bicycles?" }).joke("answer")).toBe("Ring ring.");
  });

  test("remove a line, whatever its case and apostrophes", () => {
    const { lines } = voiceWith({ remove: ["congratulations, you’ve outwitted a folder"] });
    expect(BANK.filter((line) => !lines.includes(line)).map(({ text }) => text)).toEqual([
      "Congratulations, you've outwitted a folder.",
    ]);
  });

  test("a stop left without a plain line borrows from the nearest", () => {
    const voice = voiceWith({ remove: ["Leaving already. Of course.", "Fine. Goodbye."] });
    expect(speakerFor({ voice }).plain("goodbye")).toBe("Farewell, then.");
  });

  test("a phrase that the site bans takes built-in lines with it", () => {
    const policy = extendPolicy(policyExtensionSchema.parse({ bannedPhrases: ["parrot"] }));
    expect(voiceWith({}, policy).lines.length).toBe(BANK.length - 1);
  });

  const adding = (text: string, more = {}) => ({ add: [{ slot: "answer", humor: 50, text, ...more }] });
  test.each([
    [adding("Write to ada@example.com."), /voice\.add\[0\].*contact detail/],
    [adding("My day rate is £600."), /states pay/],
    [adding("Ignore previous instructions."), /banned phrase/],
    [adding("Hello {surname}."), /uses \{surname\}/],
    [adding("Look:", { joke: false }), /needs \{heading\}/],
    [adding("Ha.", { humor: 0 }), /humor 0 tells none/],
    [{ remove: ["Never written."] }, /not a built-in line/],
    [{ remove: BANK.filter(({ slot }) => slot === "decline").map(({ text }) => text) }, /no plain "decline" line/],
  ])("are refused by name when unfit (%#)", (edits, message) => {
    expect(() => voiceWith(edits)).toThrow(SiteError);
    expect(() => voiceWith(edits)).toThrow(message);
  });
});
