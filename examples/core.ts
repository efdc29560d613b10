// Puts the gates and a reviewer in front of a model of your own. Ada Quill is fictional.
import {
  adjudicate,
  buildManifest,
  type Candidate,
  type PromptMessage,
  promptMessages,
  promptPrefix,
  promptTone,
  reviewMessages,
  reviewPrefix,
  reviewSchema,
} from "pats/core";

const owner = { name: "Ada Quill", pronouns: "she/her" };
const notes = "# Projects\n\n## Billing\n\nI validated the billing migration.";
const { manifest } = buildManifest([{ name: "projects.md", text: notes }]);
const question = "What did Ada do on billing?";

// Send these to your model, with `candidateSchema` as its output format.
export const system: string = `${promptPrefix(manifest, owner)}\n\n${promptTone(50)}`;
export const messages: PromptMessage[] = promptMessages([], question);

// Send these to a second model, with `reviewSchema` as its output format. This stand-in doubts one word.
function askReviewer(_system: string, [record]: PromptMessage[]): unknown {
  return { supported: !record?.content.includes("single-handedly"), answers: true };
}

// Three things that the first model might reply.
const evidence = manifest.passages.map(({ id }) => id);
for (const text of [
  "She checked the billing migration.",
  "She checked the billing migration single-handedly.",
  "She owned the billing migration.",
]) {
  const candidate: Candidate = { coverage: "full", confidence: 0.9, sentences: [{ text, evidence }] };
  const verdict = adjudicate(candidate, { evidence: manifest.passages, question, owner });
  if (!verdict.admitted) {
    for (const { gate, reason } of verdict.failures) console.log(`rejected by ${gate}: ${reason}`);
    continue;
  }
  const review = askReviewer(reviewPrefix(manifest, owner), reviewMessages(question, verdict.wording));
  if (reviewSchema.safeParse(review).data?.supported) {
    for (const statement of verdict.wording.statements) console.log(`reviewed: ${statement.text}`);
  } else {
    for (const quotation of verdict.sentences.flatMap(({ shown }) => shown)) console.log(`quoted: ${quotation.text}`);
  }
}
