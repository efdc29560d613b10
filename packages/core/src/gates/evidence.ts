import type { Gate } from "./gate.ts";
import { wholeText } from "./read-evidence.ts";
import { findStrayFigures } from "./stray-figures.ts";
import { findStrayNames } from "./stray-names.ts";

const WEB_ADDRESS = /(?<![\w@.-])(?:https?:\/\/\S*\w|[a-z\d-]{2,63}(?:\.[a-z]{2,24}){1,4}(?:\/\S*\w)?)/g;

/** Rejects a figure, name or link that the cited passages lack. Whether the rest follows is for the reviewer. */
export const evidenceGate: Gate = {
  name: "evidence",
  checkClaim: ({ text, tokens, ids, cited }, submission) => {
    const unknown = ids.filter((id) => !cited.some((passage) => passage.id === id));
    if (unknown.length > 0) return unknown.map((id) => `cites "${id.slice(0, 40)}", which is not in the notes`);
    if (ids.length === 0) return ["cites nothing"];
    // Prose carries a name from one sentence to the next, so any passage that the draft cites vouches for it.
    const citedAnywhere = [...new Set(submission.claims.flatMap((claim) => claim.cited))];
    const links = (text?.match(WEB_ADDRESS) ?? []).filter(
      (link) => !cited.some((passage) => wholeText(passage).toLowerCase().includes(link)),
    );
    return [
      ...findStrayFigures(tokens, cited).map((figure) => `gives the figure or date "${figure}"`),
      ...findStrayNames(tokens, citedAnywhere, submission).map((name) => `names "${name}"`),
      ...links.map((link) => `links to "${link}"`),
    ].map((stray) => `${stray}, which the cited notes do not`);
  },
};
