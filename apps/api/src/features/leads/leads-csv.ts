import { pipeline, type Readable } from "node:stream";
import { stringify } from "csv-stringify";
import type { App } from "../../platform/app.ts";
import { listLeads } from "./read-leads.ts";

const COLUMNS = ["Date", "Status", "Contact details", "Why", "Messages", "Email", "Emailed at", "Id", "Role"];

/** Much of Europe opens a CSV by splitting at semicolons and line breaks, quoted or not, so no formula may follow one. */
function toCell(texts: readonly string[]): string {
  return texts
    .join(" | ")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/;(?=[ "]*[-=+@＝＋－＠])/g, ";'");
}

async function* leadRows(app: App): AsyncGenerator<string[]> {
  let cursor: string | null = null;
  do {
    const page = await listLeads(app, { cursor, limit: 200 });
    for (const { createdAt, status, contacts, reasons, messages, delivery, id, role } of page.items) {
      const lists = [contacts, reasons, messages].map(toCell);
      yield [createdAt, status, ...lists, delivery.state, delivery.sentAt ?? "", id, toCell([role ?? ""])];
    }
    cursor = page.nextCursor;
  } while (cursor);
}

/** Every lead, newest first. A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
export function leadsCsv(app: App): Readable {
  const csv = stringify({
    header: true,
    columns: COLUMNS,
    bom: true,
    quoted: true,
    escape_formulas: true,
    record_delimiter: "windows",
  });
  return pipeline(leadRows(app), csv, (err) => err && app.log.warn({ err }, "the export of leads did not finish"));
}
