import { findingOf } from "@pats/core/posting";
import { firstName, type Site } from "@pats/core/site";
import { type Entry, formatPeriod, nameOf, readTimeline } from "@pats/core/timeline";
import { type BlockOf, type BlockReply, type Comparison, listSentence } from "@pats/core/turn";
import { escape as escapeHtml } from "html-escaper";
import { renderLink } from "../evidence/render-notes.ts";
import { htmlPage } from "../web/html-page.ts";
import { highlightsOf, setOut, summaryOf } from "./contents.ts";

export const STYLES_PATH: string = "/brief/page.css";

const formatDay = (day: Date): string => day.toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
const section = (title: string, html: string): string =>
  html ? `<section><h2>${title}</h2>\n${html}</section>\n` : "";
/** The visitor's words are always in quotation marks, and never a link. */
const theirs = (text: string): string => `“<bdi>${escapeHtml(text)}</bdi>”`;

/** The chat's fixed lines, for a page on which "I" would be taken for the owner. */
const unspoken = (line: string): string => line.replace(/\bI (?=found|left)/g, "The assistant ");

function renderQuotation({ heading, passages }: BlockOf<"quotation">, { citations }: BlockReply): string {
  const source = citations[passages.find(({ role }) => role === "cited")?.citation ?? -1]?.url ?? "";
  const lines = (isAbove: boolean): string =>
    passages
      .filter(({ role, above = false }) => role !== "rest" && above === isAbove)
      .map(
        ({ text, kind, depth, role }) =>
          `<p dir="auto" class="as-${role} as-${kind}${depth > 0 ? " nested" : ""}">${escapeHtml(text)}</p>`,
      )
      .join("");
  return `<blockquote>${lines(true)}<a href="${escapeHtml(source)}">${escapeHtml(heading.join(" › "))}</a>${lines(false)}</blockquote>`;
}

const renderQuotations = (reply: BlockReply): string =>
  reply.answer.map((block) => (block.type === "quotation" ? renderQuotation(block, reply) : "")).join("\n");

function renderVerdict({ text, tally, lists }: BlockOf<"summary">): string {
  const counts = tally.map(({ look, label, count }) => `<span class="look ${look}">${label}: ${count}</span>`);
  const sentences = lists.map((list) => `<p>${escapeHtml(listSentence({ ...list, label: unspoken(list.label) }))}</p>`);
  return `<div class="verdict"><p><strong>${unspoken(text)}</strong></p><p>${counts.join(" ")}</p>${sentences.join("")}</div>\n`;
}

function renderRows(reply: BlockReply): string {
  const rows = reply.answer.filter((block) => block.type === "requirement");
  const render = ({ text, look, label, note, quotations }: BlockOf<"requirement">): string =>
    `<div class="row"><h3><span class="look ${look}">${look === "unknown" ? "Nothing found" : label}</span> <span>${theirs(text)}</span></h3>
${note ? `<p class="note">${escapeHtml(note)}</p>` : ""}${quotations.map((each) => renderQuotation(each, reply)).join("")}</div>`;
  return [...new Set(rows.map(({ group }) => group))]
    .map((title) => section(title, rows.flatMap((row) => (row.group === title ? render(row) : [])).join("\n")))
    .join("");
}

const renderEntries = (entries: readonly Entry[]): string =>
  entries
    .map(
      (entry) => `<p class="entry"><span>${escapeHtml(nameOf(entry))}</span> <span>${formatPeriod(entry)}</span></p>`,
    )
    .join("\n");

function page({ config }: Site, title: string, eyebrow: string, main: string): string {
  const { name, email, links } = config.owner;
  const body = `<header class="brief">
<p class="eyebrow">${eyebrow}</p>
<h1>${escapeHtml(name)}</h1>
<nav aria-label="Contact"><a href="mailto:${escapeHtml(email)}">${escapeHtml(email)}</a>${links.map(renderLink).join("\n")}</nav>
</header>
<main class="brief">
${main}
</main>
<footer><a href="/chat">Ask a question</a> <a href="/evidence">Read all the notes</a></footer>`;
  const unindexed = { ...config, evidence: { ...config.evidence, indexable: false } };
  const description = `A brief from ${name}'s own notes.`;
  return htmlPage(unindexed, { title: `${name} · ${title}`, description, styles: STYLES_PATH, body });
}

export const gonePage = (site: Site): string =>
  page(
    site,
    "Brief not found",
    "Candidate brief",
    '<p class="notice">This brief has expired or was withdrawn, or its link is incomplete.</p>',
  );

/** A brief as the notes stand today: on a posting, or without one on the owner alone. */
export function briefPage(site: Site, comparison: Comparison | undefined, today: string, expiresAt: Date): string {
  const first = escapeHtml(firstName(site.config.owner));
  const { jobs, education } = readTimeline(site.manifest);
  const compared = comparison && setOut(site, findingOf(comparison));
  const verdict = compared?.answer.find((block) => block.type === "summary");
  const legend = compared
    ? " The role and the requirements, in quotation marks, were pasted by the visitor who made this brief."
    : "";
  const main = [
    comparison?.role ? `<p class="role">For the role of ${theirs(comparison.role)}</p>\n` : "",
    verdict ? renderVerdict(verdict) : "",
    section("Summary", renderQuotations(summaryOf(site))),
    section("Career", renderEntries(jobs)),
    section("Education", renderEntries(education)),
    compared ? renderRows(compared) : section(`In ${first}'s words`, renderQuotations(highlightsOf(site, today))),
    `<p class="account">The passages are ${first}'s own account as of ${formatDay(new Date(today))}, not independently verified.${legend} This link works until ${formatDay(expiresAt)}.</p>`,
  ];
  return page(site, "Candidate brief", "Candidate brief", main.join(""));
}
