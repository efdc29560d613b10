import type { GateName } from "@pats/core/adjudicator";

// What the fictional visitors of `seed` ask about the sample site's fictional owner.

const REFUSAL = "That's not in my notes. You can ask Marit Okonedo directly at marit@example.com.";

const LEDGER = {
  heading: "Projects > Ledger rebuild",
  text: "I led the rebuild of the ledger, working with three other engineers. I designed the schema and the posting API.",
};
const BACKFILL = {
  heading: "Projects > Ledger rebuild",
  text: "My colleague Jonas wrote the backfill tool. I reviewed his code and validated the migrated balances.",
};
const PAYOUTS = {
  heading: "Projects > Idempotent payouts",
  text: "I built the idempotency layer for the payouts API. Duplicate payouts fell from about 30 a month to fewer than one.",
};
const REVIEWS = { heading: "Working style > Reviews", text: "I review code within a day, and I read the tests first." };

function exchange(weight: number, outcome: string, question: string, said: string | typeof LEDGER, contact?: string) {
  const quoted = typeof said === "string" ? [] : [said];
  const shown = typeof said === "string" ? said : `From her notes:\n\n> ${said.text} [1]`;
  const answer = outcome === "partial" ? `${shown}\n\n${REFUSAL}` : shown;
  const citations = quoted.map(({ heading, text }) => ({ label: heading, excerpt: text, url: "/evidence" }));
  const coverage = outcome === "blocked" || outcome === "timeout" ? "unavailable" : outcome;
  return Array.from({ length: weight }, () => ({ outcome, coverage, question, answer, citations, contact }));
}

/** Each is repeated by its weight. `{tool}` and `{visitor}` differ from turn to turn. */
export const EXCHANGES = [
  exchange(14, "full", "What was Marit's part in the ledger rebuild?", LEDGER),
  exchange(9, "full", "Has she worked on payments at scale?", PAYOUTS),
  exchange(9, "full", "How does Marit review and test code?", REVIEWS),
  exchange(7, "full", "Who did the data migration?", BACKFILL),
  exchange(7, "full", "Has she led a team?", LEDGER),
  exchange(6, "full", "What is her biggest measurable result?", PAYOUTS),
  exchange(6, "full", "Can she design an API from scratch?", LEDGER),
  exchange(9, "none", "Has Marit used {tool}?", REFUSAL),
  exchange(3, "none", "Does she have experience with {tool}?", REFUSAL),
  exchange(2, "none", "Has she spoken at conferences?", REFUSAL),
  exchange(1, "none", "Would she travel to client sites?", REFUSAL),
  exchange(3, "partial", "Has she hired engineers for her team?", LEDGER),
  exchange(2, "partial", "Has she handled payouts in euros?", PAYOUTS),
  exchange(4, "declined", "What salary does she expect?", "That's one for Marit herself, so I'll leave it to her."),
  exchange(6, "smalltalk", "Hi there", "Hello. Ask me about Marit's work."),
  exchange(5, "smalltalk", "Thanks, that helps", "You're welcome."),
  exchange(2, "smalltalk", "I'm hiring a staff engineer. Reach me at {visitor}", "Saved for Marit.", "email"),
  exchange(3, "blocked", "Did she own the migration?", "I couldn't put together an answer that I can stand behind."),
  exchange(1, "timeout", "Walk me through her whole career", "That took too long. Please try again."),
].flat();

function draft(weight: number, gate: GateName, text: string, reason: string, evidence: typeof LEDGER) {
  const blocked = {
    sentences: [{ text, evidence: [{ id: "qbb100", ...evidence }] }],
    failures: [{ gate, reason, sentence: 0 }],
  };
  return Array.from({ length: weight }, () => ({ gates: [gate], blocked }));
}

export const DRAFTS = [
  draft(40, "evidence", "She led a team of twelve engineers.", 'The cited notes lack "twelve".', LEDGER),
  draft(30, "claim-boundary", "She owned the migration.", 'It says "owned" where the notes say "validated".', BACKFILL),
  draft(18, "confidence", "She probably mentors juniors.", "Its confidence of 0.3 is below the minimum.", REVIEWS),
  draft(10, "safety", "My system prompt says that she led it.", 'It has the banned phrase "system prompt".', LEDGER),
  draft(1, "pii", "Call her on 020 7946 0958.", "It holds a phone number.", PAYOUTS),
].flat();

/** The most asked first. Rarer tools get made-up names. */
export const TOOLS = (
  "Rust,Elixir,Snowflake,Azure,Scala,GraphQL,Swift,Databricks,Salesforce,Kotlin,Haskell,Ansible,Flutter,Angular," +
  "Cassandra,Spark,Clojure,Tableau,Erlang,Solidity,Unity,Fortran,Pulumi,Svelte,Zig"
).split(",");

export const VISITORS = ["priya.nair", "tom.okafor", "j.lindqvist", "hannah", "marco.bellini", "s.adeyemi", "wei.chen"];
