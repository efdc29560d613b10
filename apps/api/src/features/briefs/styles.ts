/** Added to the evidence page's stylesheet. Each look has a mark of its own, so that it survives a grey printer. */
export const BRIEF_RULES: string = `
main.brief { font-size: 1rem; line-height: 1.45; }
.brief h2 { margin-top: 2rem; }
.role, .verdict, .note, .entry, .brief .account, blockquote a { font-family: system-ui, sans-serif; }
.role { font-size: 1.15rem; font-weight: 600; }
.verdict { padding: 0.6em 1.1em; margin-top: 1em; border: 1px solid var(--rule); border-radius: 0.6em; font-size: 0.92em; break-inside: avoid; }
.verdict p { margin: 0.55em 0; }
.verdict strong { font-size: 1.12em; }
.look { display: inline-block; margin-block: 0.15em; padding: 0.1em 0.6em; border: 1px solid; border-radius: 1em; color: var(--tone); font-size: 0.86em; font-weight: 600; white-space: nowrap; print-color-adjust: exact; }
.look::before { content: var(--mark) " "; }
.met { --mark: "✓"; --tone: light-dark(#17683a, #7fd6a0); border-color: var(--tone); background: var(--tone); color: var(--paper); }
.related { --mark: "●"; --tone: light-dark(#24549c, #9dbdf5); }
.partly { --mark: "◐"; --tone: light-dark(#855400, #efc272); }
.doubtful { --mark: "!"; --tone: light-dark(#855400, #efc272); }
.unmet { --mark: "✕"; --tone: light-dark(#a8301f, #ffa394); }
.unknown { --mark: "?"; --tone: var(--quiet); border-style: dashed; }
.entry { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1em; margin: 0.35em 0; font-size: 0.94em; }
.entry :last-child, .note, .as-context { color: var(--quiet); }
.row { padding: 0.7em 0; border-top: 1px solid var(--rule); }
.row h3 { display: flex; flex-flow: row-reverse wrap-reverse; justify-content: space-between; align-items: baseline; gap: 0 1em; margin: 0; font-size: 0.96em; font-weight: 600; letter-spacing: 0; }
.row h3 > :last-child { flex: 1 1 20em; }
.row h3 .look { margin-right: auto; }
.note { margin: 0.3em 0; font-size: 0.88em; }
blockquote { margin: 0.6em 0 0; padding-left: 0.8em; border-left: 2px solid var(--accent); break-inside: avoid; }
blockquote a { color: inherit; font-size: 0.88em; font-weight: 600; text-decoration-color: var(--rule); }
blockquote p { margin: 0.15em 0; }
.as-lead-in { font-weight: 700; }
.as-context { font-size: 0.93em; }
.as-item { display: list-item; margin-left: 1.1em; }
.nested { margin-left: 2.2em; }
.brief .account { margin-top: 2em; font-size: 0.82em; }
@media print {
  @page { margin: 15mm 17mm; }
  main.brief { font-size: 9.5pt; line-height: 1.35; }
  header.brief { padding-bottom: 7pt; }
  .brief h1 { margin: 0; font-size: 21pt; }
  .brief h2 { margin: 12pt 0 3pt; font-size: 8pt; }
  .brief nav { margin-top: 3pt; gap: 0 14pt; font-size: 9pt; }
  .role { margin: 8pt 0; font-size: 12pt; }
}
`;
