import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { recordLead } from "../leads/record-lead.ts";
import { mayKeepRefused } from "../limits/allowance.ts";
import { tooMany } from "../limits/too-many.ts";
import { indexConversations } from "../search/search-index.ts";
import { scanForLead } from "../turn/read-message.ts";
import type { Admission } from "./admit.ts";

const LIMITS = { minute: "Too many questions at once.", day: "A great deal has been sent from this address today." };

/** The lead comes before the limits: a recruiter who typed too fast, or too much, is still a recruiter. */
export async function refuse(app: App, admission: Admission, message: string, ip: string): Promise<never> {
  const { conversationId, exhaustedId, limit, retryAt } = admission;
  const id = conversationId ?? exhaustedId;
  const signal = id && scanForLead(message, app.site.current);
  if (signal && (await mayKeepRefused(app, ip, message))) {
    await recordLead(app, { conversationId: id, signal, message, ip });
    await indexConversations(app.db, [id]);
  }
  throw conversationId && limit
    ? tooMany(LIMITS[limit], retryAt.getTime() - app.now().getTime())
    : new Refusal("conversation-closed", "This conversation has ended. Please start a new one.");
}
