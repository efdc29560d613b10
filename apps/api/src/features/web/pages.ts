import type { SiteConfig } from "@pats/core/site";
import { escape as escapeHtml } from "html-escaper";
import { htmlPage } from "./html-page.ts";

function page(config: SiteConfig, body: string): string {
  const { name } = config.owner;
  const description = `Answers from ${name}'s own notes, each with its source.`;
  return htmlPage(config, { title: `Ask about ${name}`, description, styles: "/widget/page.css", body });
}

export function chatPage(config: SiteConfig): string {
  const { name, email } = config.owner;
  return page(
    config,
    `<noscript><main><p class="lede">This chat needs JavaScript. You can write to ${escapeHtml(name)} at ${escapeHtml(email)}.</p></main></noscript>
<script src="/widget.js" data-page async></script>`,
  );
}

export function demoPage(config: SiteConfig, origin: string): string {
  const name = escapeHtml(config.owner.name);
  return page(
    config,
    `<main>
<p class="eyebrow">PATS, the Portfolio Assistant and Talent Scout</p>
<h1>${name}</h1>
<p class="lede">Ask the chat in the corner anything that you would ask in a first call. It answers from ${name}'s own notes, and says so when they are silent.</p>
<dl>
<div><dt>Ask a question</dt><dd>Each sentence opens the passage that it came from.</dd></div>
<div><dt>Paste a job description</dt><dd>See what the notes say on each requirement.</dd></div>
<div><dt>Turn the dials</dt><dd>Humor and conciseness move. Honesty does not.</dd></div>
</dl>
<h2>Is this your server?</h2>
<p>List your site on the console's Install page, then paste this into its pages.</p>
<pre><code>${escapeHtml(`<script src="${origin}/widget.js" async></script>`)}</code></pre>
<nav><a href="/chat">Full-page chat</a><a href="/admin">Make it yours</a></nav>
</main>
<script src="/widget.js" async></script>`,
  );
}

export function notFoundPage(config: SiteConfig): string {
  const name = escapeHtml(config.owner.name);
  return page(
    config,
    `<main>
<p class="eyebrow">${name}</p>
<h1>No such page</h1>
<p class="lede">There is nothing at this address. The link may be mistyped, or cut off when it was copied.</p>
<nav><a href="/chat">Ask about ${name}</a><a href="/evidence">Read the notes</a></nav>
</main>`,
  );
}

/** The launcher's speech bubble, in the owner's accent. */
export const iconSvg = ({ widget }: SiteConfig): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><path d="M2 30V16a14 14 0 1 1 14 14z" fill="${widget.accent}"/></svg>`;
