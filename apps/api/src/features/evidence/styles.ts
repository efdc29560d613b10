import type { SiteConfig } from "@pats/core/site";
import { paletteFor } from "../web/palette.ts";

const RULES = `
* { box-sizing: border-box; }
body { max-width: 44rem; margin: 0 auto; padding: clamp(1.75rem, 7vw, 4rem) 1.5rem; background: var(--paper); color: var(--ink); font: 1.125rem/1.6 Charter, "Bitstream Charter", "Sitka Text", Cambria, Georgia, serif; overflow-wrap: anywhere; }
header, footer, h2, h3, h4, h5, h6, .notice, .cited strong { font-family: system-ui, sans-serif; }
a { color: var(--accent); text-underline-offset: 0.2em; }
a:focus-visible { outline: 2px solid var(--accent); outline-offset: 3px; }
header { padding-bottom: 1.5rem; border-bottom: 1px solid var(--rule); }
h1 { margin: 0.25rem 0 0.5rem; font-size: clamp(1.9rem, 6vw, 2.5rem); line-height: 1.15; letter-spacing: -0.02em; }
h2, h3, h4, h5, h6 { margin: 1.75rem 0 0.5rem; font-size: 1rem; line-height: 1.3; break-after: avoid; }
h2, .eyebrow, .cited strong { font-size: 0.78rem; font-weight: 650; letter-spacing: 0.08em; text-transform: uppercase; color: var(--accent); }
h2 { margin-top: 2.75rem; }
h3 { font-size: 1.3rem; letter-spacing: -0.01em; }
:is(h2, h3, h4) + section > :first-child { margin-top: 0.6rem; }
p, ul { margin: 0.9rem 0; }
ul { padding-left: 1.25rem; }
li p, li ul { margin: 0.35rem 0; }
li::marker { color: var(--quiet); }
li:has(> .cited) { margin-left: -1.25rem; list-style: none; }
.eyebrow, .account { margin: 0; }
.account { color: var(--quiet); font-size: 0.95rem; }
nav, footer { display: flex; flex-wrap: wrap; gap: 0.5rem 1.5rem; margin-top: 0.9rem; font-size: 0.95rem; font-weight: 550; }
footer { margin-top: 3rem; padding-top: 1.25rem; border-top: 1px solid var(--rule); }
.cited { margin: 1.25rem 0; padding: 1rem 1.25rem; border-left: 4px solid var(--accent); border-radius: 0 0.5rem 0.5rem 0; background: var(--highlight); scroll-margin-top: 45vh; break-inside: avoid; print-color-adjust: exact; }
.cited strong { display: block; margin-bottom: 0.25rem; }
mark { background: var(--highlight); color: inherit; }
.notice { margin-top: 2rem; padding: 0.9rem 1.1rem; border: 1px solid var(--rule); border-radius: 0.5rem; font-size: 0.95rem; }
@media print {
  @page { margin: 20mm; }
  body { max-width: none; padding: 0; background: none; font-size: 11pt; }
  footer { display: none; }
  a[rel]::after { content: " (" attr(href) ")"; font-size: 0.85em; font-weight: 400; }
}
`;

/** The evidence page's stylesheet, in the owner's accent. Paper is always light. */
export function evidenceStyles({ widget }: SiteConfig): string {
  const { inkOnLight, inkOnDark } = paletteFor(widget.accent);
  const light = `color-scheme: light; --paper: #fdfcfa; --ink: #1f2023; --quiet: #5c5e64; --rule: #e2dfd8; --highlight: #fdf3cf; --accent: ${inkOnLight};`;
  const dark = `color-scheme: dark; --paper: #17181a; --ink: #e9e7e2; --quiet: #a9aab0; --rule: #36373b; --highlight: #322d1b; --accent: ${inkOnDark};`;
  return `:root { ${light} }
@media screen { :root.dark { ${dark} } }
@media screen and (prefers-color-scheme: dark) { :root.auto { ${dark} } }${RULES}`;
}
