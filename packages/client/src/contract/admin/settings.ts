import { DIAL_STOPS } from "@pats/core/turn";
import { z } from "zod";
import { mutation, query } from "../procedure.ts";
import { fieldFaultsSchema } from "./edits.ts";

const lines = z.array(z.string());

/** Each is named by its path in `pats.config.json`. An empty text is an unset one. The server checks the values. */
const settingsSchema = z.strictObject({
  "owner.name": z.string(),
  "owner.pronouns": z.string(),
  "owner.email": z.string(),
  "owner.links": z.array(z.strictObject({ label: z.string(), url: z.string() })),
  greeting: z.string(),
  prompts: z.array(z.strictObject({ audience: z.string(), questions: lines })),
  "dials.humor": z.literal(DIAL_STOPS),
  "dials.conciseness": z.literal(DIAL_STOPS),
  "widget.accent": z.string(),
  "widget.position": z.enum(["right", "left"]),
  "widget.theme": z.enum(["auto", "light", "dark"]),
  wording: z.enum(["reviewed", "quotes"]),
  dailyBudgetUsd: z.number(),
  "policy.openTopics": lines,
  "policy.boundaries": z.record(z.string(), lines),
  "policy.bannedPhrases": lines,
  origins: lines,
  publicUrl: z.string(),
  trustedProxies: lines,
  "evidence.indexable": z.boolean(),
  weeklyEmail: z.boolean(),
  retentionDays: z.number(),
});

const keyFieldSchema = z.strictObject({
  name: z.string(),
  label: z.string(),
  hint: z.string(),
  secret: z.boolean(),
  advanced: z.boolean(),
  isSet: z.boolean(),
  /** Always empty for a secret. */
  value: z.string(),
  /** Set in the server's own environment, which overrides `.env`. */
  locked: z.boolean(),
});

/** A vendor of models or a way to send mail, with its variables. */
const serviceSchema = z.strictObject({
  name: z.string(),
  kind: z.enum(["model", "mail"]),
  label: z.string(),
  advice: z.string(),
  inUse: z.boolean(),
  fields: z.array(keyFieldSchema),
});

const trialSchema = z.strictObject({ status: z.enum(["ok", "warn", "fail"]), summary: z.string() });

export const settingsContract = {
  get: query(z.void(), z.strictObject({ settings: settingsSchema, boundaryTopics: lines })),
  /** `seen` holds the changed settings as the owner found them. One that has changed since is not overwritten. */
  save: mutation(
    z.strictObject({ changes: settingsSchema.partial(), seen: settingsSchema.partial().optional() }),
    fieldFaultsSchema,
  ),
  /** The colours that the chat would use with an accent. */
  palette: query(
    z.strictObject({ accent: z.string().max(7) }),
    z.strictObject({ accent: z.string(), onAccent: z.string(), inkOnLight: z.string(), inkOnDark: z.string() }),
  ),
  services: query(z.void(), z.strictObject({ services: z.array(serviceSchema), problem: z.string().nullable() })),
  /** Writes a service's variables to `.env`, by name. An empty value removes one. */
  saveKeys: mutation(
    z.strictObject({ service: z.string(), values: z.record(z.string(), z.string().max(2000)) }),
    fieldFaultsSchema,
  ),
  /** Gives a model its exam, or sends a test email. */
  testService: mutation(z.strictObject({ service: z.string() }), trialSchema),
};

export const SETTING_NAMES: readonly (keyof Settings)[] = settingsSchema.keyof().options;

export type Settings = z.infer<typeof settingsSchema>;
export type KeyField = z.infer<typeof keyFieldSchema>;
export type Service = z.infer<typeof serviceSchema>;
export type ServiceTrial = z.infer<typeof trialSchema>;
