import { adminContract, type Routes } from "@pats/client/contract";
import { BOUNDARY_TOPICS } from "@pats/core/policy";
import { implement } from "../../platform/http/implement.ts";
import { ownerProcedure } from "../auth/guards.ts";
import { paletteFor } from "../web/palette.ts";
import { listServices, saveKeys, testService } from "./keys.ts";
import { readSettings, saveSettings } from "./save-settings.ts";

export const settingsRouter: Routes<typeof adminContract.settings> = implement(ownerProcedure, adminContract.settings, {
  get: async ({ app }) => ({ settings: await readSettings(app), boundaryTopics: [...BOUNDARY_TOPICS] }),
  save: ({ app }, input) => saveSettings(app, input),
  palette: (_context, { accent }) => paletteFor(accent),
  services: ({ app }) => listServices(app),
  saveKeys: ({ app }, input) => saveKeys(app, input),
  testService: ({ app }, { service }) => testService(app, service),
});
