import type { SiteConfig } from "@pats/core/site";
import { escape as escapeHtml } from "html-escaper";

interface PageParts {
  /** Plain text, as is `description`. */
  readonly title: string;
  readonly description: string;
  /** The stylesheet's path. */
  readonly styles: string;
  /** HTML, already escaped. */
  readonly body: string;
}

/** A public page, in the site's theme. */
export function htmlPage({ widget, evidence }: SiteConfig, { title, description, styles, body }: PageParts): string {
  return `<!doctype html>
<html lang="en" class="${widget.theme}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>${escapeHtml(title)}</title>
<meta property="og:title" content="${escapeHtml(title)}">
<meta name="description" property="og:description" content="${escapeHtml(description)}">
${evidence.indexable ? "" : '<meta name="robots" content="noindex, nofollow">'}
<link rel="icon" href="/widget/icon.svg">
<link rel="stylesheet" href="${styles}">
</head>
<body>
${body}
</body>
</html>
`;
}
