import type { Site } from "@pats/core/site";
import type { App } from "../../platform/app.ts";
import { rehearse } from "../turn/rehearse.ts";
import { serverPanel } from "../turn/server-panel.ts";
import type { Turn } from "../turn/types.ts";

/** The turn that a visitor would get, from the same providers and paid for from the same budget. */
export function askAgain(app: App, site: Site, question: string): Promise<Turn> {
  // The site may be a preview, whose answers must not displace those kept for the live one.
  return rehearse({ site, ...serverPanel(app), kept: undefined }, question);
}
