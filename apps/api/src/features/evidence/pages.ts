import { type Destination, HEADING_SEPARATOR } from "@pats/core/notes";
import { firstName, type Site } from "@pats/core/site";
import { escape as escapeHtml } from "html-escaper";
import { htmlPage } from "../web/html-page.ts";
import { sectionAround } from "./outline.ts";
import { renderLink, renderNotes } from "./render-notes.ts";

export const STYLES_PATH: string = "/evidence/page.css";

function page({ config }: Site, title: string, notes: string, more: string): string {
  const { owner } = config;
  const [name, first] = [escapeHtml(owner.name), escapeHtml(firstName(owner))];
  const body = `<header>
<p class="eyebrow">In ${first}'s own words</p>
<h1>${name}</h1>
<p class="account">This is ${first}'s own account. It has not been independently verified.</p>
${owner.links.length > 0 ? `<nav aria-label="${first}'s links">${owner.links.map(renderLink).join("\n")}</nav>` : ""}
</header>
<main>
${notes}
</main>
<footer>
${more}
<a href="/chat">Ask a question</a>
</footer>`;
  const description = `From ${owner.name}'s own notes, word for word.`;
  return htmlPage(config, { title: `${title} · ${owner.name}`, description, styles: STYLES_PATH, body });
}

export function allNotesPage(site: Site): string {
  return page(site, "Notes", renderNotes(site.manifest.passages, site.config.owner.name), "");
}

/** The page behind a citation: the passage in its section, or what has become of it. */
export function passagePage(site: Site, destination: Destination): string {
  const first = escapeHtml(firstName(site.config.owner));
  const allNotes = `<a href="/evidence">Read all of ${first}'s notes</a>`;
  const notice = (text: string): string =>
    `<p class="notice">${first} has edited these notes since this link was made. ${text}</p>\n`;
  if (!("passage" in destination)) {
    const reasons = {
      gone: notice("The passage that it led to is no longer here."),
      "cut-off": '<p class="notice">This link is incomplete. It may have been cut off when it was copied.</p>\n',
    };
    return page(site, "Passage not found", reasons[destination.status], allNotes);
  }
  const { status, passage } = destination;
  const notices = {
    same: "",
    moved: notice("The passage is unchanged, but its heading is different."),
    changed: notice("The passage that it led to was reworded or removed. This is how its section reads now."),
  };
  const section = sectionAround(site.manifest.passages, passage);
  const notes = renderNotes(section, site.config.owner.name, status === "changed" ? undefined : passage);
  return page(site, passage.heading.split(HEADING_SEPARATOR).at(-1) ?? "", notices[status] + notes, allNotes);
}
