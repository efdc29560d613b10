// Puts the gate in front of a model of your own. Ada Quill is fictional.
import {
  adjudicate,
  buildManifest,
  type Candidate,
  type PromptMessage,
  promptMessages,
  promptPrefix,
  promptTone,
} from "pats/core";

const owner = { name: "Ada Quill", pronouns: "she/her" };
const notes = "# Projects\n\n## Billing\n\nI validated the billing migration.";
const { manifest } = buildManifest([{ name: "projects.md", text: notes }]);
const question = "What did Ada do on billing?";

// Send these to your model, with `candidateSchema` as its output format.
export const system: string = `${promptPrefix(manifest, owner)}\n\n${promptTone(50)}`;
export const messages: PromptMessage[] = promptMessages([], question);

// Three things that it might reply.
const evidence = manifest.passages.map(({ id }) => id);
for (const text of [
  "She validated the billing migration.",
  "She carefully validated the billing migration.",
  "She owned the billing migration.",
]) {
  const candidate: Candidate = { coverage: "full", confidence: 0.9, sentences: [{ text, evidence }] };
  const verdict = adjudicate(candidate, { evidence: manifest.passages, question, owner });
  if (verdict.admitted) {
    for (const shown of verdict.sentences.flatMap((ruling) => ruling.shown))
      console.log(`${shown.kind}: ${shown.text}`);
  } else {
    for (const { gate, reason } of verdict.failures) console.log(`rejected by ${gate}: ${reason}`);
  }
}
