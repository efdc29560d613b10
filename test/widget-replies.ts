import type { BlockReply } from "../packages/core/src/turn/index.ts";

// Replies of every kind, about a fictional person.

const citation = (label: string, excerpt: string) => ({ label, excerpt, url: "/evidence/0123456789abcdef#passage" });
const BUILT = "I built the route planner in Go. It cut fuel costs by 12%.";
const MOBILE = "Built a mobile app for iOS or Android";
const REFUSAL = "That's not in my notes. You can ask Ada Quill directly at ada@example.com.";

export const WORDED: BlockReply = {
  coverage: "partial",
  citations: [citation("Projects › Route planner", BUILT), citation("Profile", "I am a backend engineer at Fernway.")],
  answer: [
    {
      type: "answer",
      layout: "prose",
      sentences: [
        { text: "Yes. Ada built Fernway's route planner in Go.", citations: [0, 1] },
        { text: "It cut fuel costs by 12%.", citations: [0] },
      ],
    },
    {
      type: "answer",
      layout: "list",
      sentences: [
        { text: "Backend engineer at Fernway, since March 2021.", citations: [1] },
        { text: "Developer at Oakmere, 2017 to 2021.", citations: [1] },
      ],
    },
    { type: "joke", text: "The vans have not thanked her." },
    { type: "gap", missing: "The notes don't mention RabbitMQ.", text: REFUSAL },
  ],
};

export const QUOTED: BlockReply = {
  coverage: "full",
  citations: [citation("Skills › Things I have not done", MOBILE), citation("Projects › Route planner", BUILT)],
  answer: [
    {
      type: "quotation",
      intro: "In Ada's own words, under",
      heading: ["Skills", "Things I have not done"],
      related: false,
      passages: [
        { text: "Managed people", kind: "item", depth: 0, role: "rest" },
        { text: MOBILE, kind: "item", depth: 0, role: "cited", citation: 0 },
        { text: "Though I have read a `List<String>` of Kotlin", kind: "item", depth: 1, role: "context" },
        { text: "Trained a model", kind: "item", depth: 0, role: "rest" },
      ],
    },
    {
      type: "quotation",
      intro: "Related, under",
      heading: ["Projects", "Route planner"],
      related: true,
      passages: [
        {
          text: BUILT,
          kind: "paragraph",
          depth: 0,
          role: "cited",
          citation: 1,
          highlights: ["It cut fuel costs by 12%."],
        },
      ],
    },
  ],
};

export const CONTACT: BlockReply = {
  coverage: "declined",
  citations: [],
  answer: [
    { type: "line", text: "Pay is one for Ada herself, at ada@example.com." },
    {
      type: "contact",
      text: "Leave your email address and I'll pass it on.",
      email: "ada@example.com",
      links: [{ label: "Resume", url: "https://example.com/resume" }],
    },
  ],
};

export const UNAVAILABLE: BlockReply = {
  coverage: "unavailable",
  citations: [],
  answer: [{ type: "unavailable", text: "I can't answer just now. You can reach Ada at ada@example.com." }],
};
