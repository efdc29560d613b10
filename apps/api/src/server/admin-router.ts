import type { adminContract, Routes } from "@pats/client/contract";
import { briefsRouter } from "../features/briefs/router.ts";
import { checksRouter } from "../features/checks/router.ts";
import { conversationsRouter } from "../features/conversations/router.ts";
import { erasureRouter } from "../features/erasure/router.ts";
import { gapsRouter } from "../features/gaps/router.ts";
import { gatesRouter } from "../features/gates/router.ts";
import { installRouter } from "../features/install/router.ts";
import { leadsRouter } from "../features/leads/router.ts";
import { editsRouter, notesRouter } from "../features/notes/router.ts";
import { overviewRouter } from "../features/overview/router.ts";
import { postingsRouter } from "../features/postings/router.ts";
import { settingsRouter } from "../features/settings/router.ts";
import { setupRouter } from "../features/setup/router.ts";

export const adminRouter: Routes<typeof adminContract> = {
  overview: overviewRouter,
  gaps: gapsRouter,
  checks: checksRouter,
  notes: notesRouter,
  leads: leadsRouter,
  postings: postingsRouter,
  briefs: briefsRouter,
  gates: gatesRouter,
  conversations: conversationsRouter,
  erasure: erasureRouter,
  install: installRouter,
  edits: editsRouter,
  settings: settingsRouter,
  setup: setupRouter,
};
