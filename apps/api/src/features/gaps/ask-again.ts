import type { Site } from "@pats/core/site";
import type { App } from "../../platform/app.ts";
import { paidPanel, SETTLE, settlement } from "../limits/budget.ts";
import { rehearse } from "../turn/rehearse.ts";
import type { Turn } from "../turn/types.ts";

/** The turn that a visitor would get, from the same providers and paid for from the same budget. */
export async function askAgain(app: App, site: Site, question: string): Promise<Turn> {
  const panel = paidPanel(app);
  const turn = await rehearse({ site, ...panel }, question);
  await app.db.query(SETTLE, [JSON.stringify([settlement(panel, turn)])]);
  return turn;
}
