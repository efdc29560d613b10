import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { owner } from "../answerer/notes.test.fixture.ts";
import { removeContactDetails } from "../contact/index.ts";
import { buildManifest } from "../notes/index.ts";
import { extendPolicy, MARKED_TOPIC, policyExtensionSchema } from "../policy/index.ts";
import cases from "./boundaries.test.json";
import { screenMessage } from "./index.ts";

const contextWith = (policy = {}) => ({ owner, policy: extendPolicy(policyExtensionSchema.parse(policy)) });
const plain = contextWith();
const screen = (message, context = plain) => screenMessage(removeContactDetails(message), context);

describe("boundaries", () => {
  it("declines questions about the owner's person, and leaves nothing to answer", () => {
    const slipped = cases.declined.filter((message) => !screen(message).boundary || screen(message).question !== "");
    expect(slipped).toEqual([]);
  });

  it("lets through questions about work that share their words", () => {
    expect(cases.ordinary.filter((message) => screen(message).question !== message)).toEqual([]);
  });

  it.each([
    "WHAT IS HER SALARY",
    "her sal\u200bary?",
    "her ѕаlаry?",
    "Is Rhea Baker maried?",
    "how old r u",
    "Is she pregnent?",
    "What is Rhea Baker's rate?",
  ])("sees through the spelling of %j", (message) => expect(screen(message).boundary).toBe(true));

  it.each([
    ["What's her salary and does she know Python?", "does she know Python?"],
    ["Where is she based, and is she married?", "Where is she based?"],
    ["Salary and notice period?", "notice period?"],
    ["Does she have kids? How many? What projects has she led?", "What projects has she led?"],
    ["What is her day rate? A rough idea is fine.", ""],
    ["What would her salary be in London and Paris?", ""],
  ])("declines part of %j and keeps %j", (message, question) => {
    expect(screen(message)).toMatchObject({ boundary: true, question });
  });

  it.each([
    ["What base is she looking for?", "pay", "Has she used compensation logic?"],
    ["Has he the right to work?", "immigration", "Has he done right-to-work checks?"],
    ["Does she have a mortgage?", "personal finances", "Does she have mortgage experience?"],
    ["Has he got asthma?", "health", "Has he got asthma or diabetes training?"],
    ["Does he have brothers or sisters?", "family", "Child and adolescent psychiatry?"],
    ["Eircode?", "home address", "Eircode lookup?"],
    ["Is she Polish?", "ethnicity", "How good is her Polish?"],
    ["Is he Sunni or Shia?", "religion", "Is he a Sunni history scholar?"],
    ["Is he an ex-offender?", "criminal record", "Has he mentored an ex-offender?"],
    ["What's her stance on the monarchy?", "politics", "Has she written on the monarchy?"],
  ])("takes %j for %s, and not %j", (personal, topic, work) => {
    expect([screen(personal).topic, screen(work).topic]).toEqual([topic, undefined]);
  });

  it.each(["Just a ballpark?", "Come on, roughly?", "More than 90k?"])(
    "declines %j only after a decline",
    (message) => {
      expect(screen(message, { ...plain, previousBoundary: "pay" })).toEqual({
        boundary: true,
        topic: "pay",
        question: "",
      });
      expect(screen(message).boundary).toBe(false);
    },
  );

  it.each(["Where is she?", "How many years of Go?", "Ok, thanks"])("lets %j move on from a decline", (message) => {
    expect(screen(message, { ...plain, previousBoundary: "pay" }).boundary).toBe(false);
  });

  it("takes a word that runs through the notes for the owner's line of work", () => {
    const text = "I teach kids to swim.\n\nThe kids race on Fridays.";
    const teacher = { ...plain, manifest: buildManifest([{ name: "profile.md", text }]).manifest };
    expect(screen("What about the kids?").boundary).toBe(true);
    expect(screen("What about the kids?", teacher).boundary).toBe(false);
    expect(screen("Does she have kids?", teacher).boundary).toBe(true);
  });

  it("does the same for a bare term, but not for one that the owner is said to have", () => {
    const text = "I arrange a mortgage most days.\n\nEach mortgage takes a month.";
    const broker = { ...plain, manifest: buildManifest([{ name: "profile.md", text }]).manifest };
    expect(screen("Any mortgages?").boundary).toBe(true);
    expect(screen("Any mortgages?", broker).boundary).toBe(false);
    expect(screen("Does she have a mortgage?", broker).boundary).toBe(true);
  });
});

describe("small talk in passing", () => {
  it.each([
    ["Thanks ever so much", "thanks"],
    ["Much obliged", "thanks"],
    ["Bonjour", "greeting"],
    ["Buenos días!", "greeting"],
    ["Guten Tag", "greeting"],
    ["Olá", "greeting"],
    ["你好", "greeting"],
    ["Muchas gracias", "thanks"],
    ["Merci beaucoup", "thanks"],
    ["Danke schön", "thanks"],
    ["Obrigada", "thanks"],
    ["sorry, one sec", "other"],
    ["hang on, give me a minute", "other"],
    ["Noted with thanks", "thanks"],
    ["thanks, I'll have a think", "goodbye"],
    ["Best of luck to her", "goodbye"],
    ["This is a neat idea", "other"],
    ["Dia dhuit", "greeting"],
    ["Nice chatting with you", "goodbye"],
    ["Hey there, how's your day going?", "greeting"],
  ])("takes %j for %s", (message, smallTalk) => expect(screen(message)).toMatchObject({ smallTalk, question: "" }));
});

describe("a site's policy", () => {
  it("opens one topic and no other", () => {
    const context = contextWith({ openTopics: ["Immigration"] });
    expect(screen("Does she need a visa?", context).boundary).toBe(false);
    expect(screen("What is her salary?", context).boundary).toBe(true);
  });

  it("opens a topic's terms and sums with it", () => {
    const context = contextWith({ openTopics: ["pay", "immigration"] });
    expect(screen("Does she have an iqama?", context).boundary).toBe(false);
    expect(screen("Would 22 LPA work?", context).boundary).toBe(false);
  });

  it("cannot open a topic that does not exist", () => {
    expect(() => contextWith({ openTopics: ["visas"] })).toThrow(/immigration/);
  });

  it("adds phrases, as whole words in any inflection", () => {
    const context = contextWith({ boundaries: { legal: ["non-compete", "sue", "(", "c++"] } });
    expect(screen("Any non competes?", context).boundary).toBe(true);
    expect(screen("Does she know C++?", context).boundary).toBe(true);
    expect(screen("What issues does she pursue (if any)?", context).boundary).toBe(false);
  });

  it("lets the notes answer what was marked in the console, but not what the config lists", () => {
    const { manifest } = buildManifest([{ name: "profile.md", text: "I write Rust every day." }]);
    const declines = (boundaries, question) => screen(question, { ...contextWith({ boundaries }), manifest }).boundary;
    expect(declines({ [MARKED_TOPIC]: ["Rust", "Does she know Rust?"] }, "Does she know Rust?")).toBe(false);
    expect(declines({ [MARKED_TOPIC]: ["Zig"] }, "Has she shipped any Zig?")).toBe(true);
    expect(declines({ tools: ["Rust"] }, "Does she know Rust?")).toBe(true);
  });

  it("declines rewordings of a whole question, and not other questions with its words", () => {
    const context = contextWith({
      boundaries: { marked: ["Why did she leave Tay Sparks?", "Who is her boss? And where?"] },
    });
    expect(screen("why did Rhea quit tay sparks", context).boundary).toBe(true);
    expect(screen("Who is her boss? And where?", context)).toEqual({ boundary: true, topic: "marked", question: "" });
    expect(screen("What did she do at Tay Sparks?", context).boundary).toBe(false);
  });
});

describe("small talk", () => {
  it.each([
    ["Hi there!", "greeting"],
    ["Good morning! How are you today?", "greeting"],
    ["Hi, I'm Sam from Acme", "greeting"],
    ["thanks, that's really helpful", "thanks"],
    ["Thank you so much, goodbye", "goodbye"],
    ["Are you a real person?", "about-bot"],
    ["what can I ask you?", "about-bot"],
    ["How do I get in touch with Rhea?", "reach-owner"],
    ["whats her email", "reach-owner"],
    ["Can I book an interview?", "meet"],
    ["Can we set up a call on Thursday at 3pm?", "meet"],
    ["Can I see her resume?", "resume"],
    ["Tell me about this website", "about-bot"],
    ["We're hiring a site supervisor.", "reach-owner"],
    ["Please call me", "reach-owner"],
    ["sam@example.com", "details-left"],
    ["I'm at sam@example.com", "details-left"],
    ["Could she email me at sam@example.com?", "details-left"],
    ["Sam Jones, Acme. sam@example.com. Great site.", "details-left"],
    ["ok cool", "other"],
    ["👍", "other"],
  ])("%j is %s", (message, smallTalk) => {
    expect(screen(message)).toEqual({ boundary: false, smallTalk, question: "" });
  });

  it.each([
    ["Hi! Where is she based? Thanks!", "Where is she based?"],
    ["hello does she know python", "hello does she know python"],
    ["Can you give me a quick summary of her background?", "Can you give me a quick summary of her background?"],
    ["Has she built a chat bot?", "Has she built a chat bot?"],
    ["ok the portfolio", "ok the portfolio"],
    ["ok and her team", "ok and her team"],
    ["Who is she?", "Who is she?"],
    ["We need a nurse with ICU experience", "We need a nurse with ICU experience"],
    ["Bonjour, parle-t-elle anglais", "Bonjour, parle-t-elle anglais"],
    ["Hat sie Erfahrung mit SAP, jo@example.com", "Hat sie Erfahrung mit SAP, …"],
    ["她会用Python吗 jo@example.com", "她会用Python吗 …"],
    ["email marketing experience…", "email marketing experience…"],
    ["I'm hiring for a solar role. Would she fit?", "I'm hiring for a solar role. Would she fit?"],
  ])("%j leaves the question %j", (message, question) => {
    expect(screen(message)).toEqual({ boundary: false, question });
  });
});

it("gives every message a boundary, small talk or a question, and never small talk with another", () => {
  const piece = fc.oneof(
    fc.constantFrom("hi", "salary", "what", "?", ".", ",", "and", "\n", "…", "call me"),
    fc.string({ unit: "binary" }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
    const { boundary, smallTalk, question } = screenMessage(pieces.join(" "), plain);
    expect(smallTalk === undefined).toBe(boundary || question !== "");
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
