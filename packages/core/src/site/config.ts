import { z } from "zod";
import { policyExtensionSchema } from "../policy/policy-extension.ts";
import { DIAL_STOPS } from "../turn/names.ts";
import { voiceExtensionSchema } from "../voice/voice-extension.ts";

const line = (max: number): z.ZodString =>
  z
    .string()
    .trim()
    .min(1, "must not be empty")
    .max(max, `must be at most ${max} characters`)
    .regex(/^[^\p{Cc}<>]*$/u, "must be one line of plain text");
export const webUrl: z.ZodURL = z.url({
  protocol: /^https?$/,
  error: "must be a full address, such as https://example.com",
});
/** People type "www.example.com". Only this machine is taken to have no TLS. */
const withScheme = (typed: string): string =>
  typed
    .replace(/^(?=(?:localhost|127\.0\.0\.1)(?:[:/]|$))/i, "http://")
    .replace(/^(?=[^\s:/@]+\.\p{L}{2,}(?::\d+)?(?:\/|$))/u, "https://");
const typedUrl = z.string().trim().transform(withScheme).pipe(webUrl);
export const originSchema: z.ZodType<string, string> = typedUrl.transform((url) => new URL(url).origin);

/** The console refuses a wildcard. The schema allows it, so that a site whose config has one still starts. */
export function wildcardFault(origin: string): string | undefined {
  if (!origin.includes("*")) return undefined;
  return `"${origin}" has a wildcard, which matches no site. List each one, such as www.example.com.`;
}

const dialStop = z.literal(DIAL_STOPS);
const count = z.int().positive("must be at least 1");

const owner = z.strictObject({
  name: line(100),
  pronouns: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^\p{L}+( ?\/ ?\p{L}+){1,2}$/u, 'must look like "she/her", "he/him" or "they/them"'),
  email: z.string().trim().pipe(z.email("must be an email address")),
  links: z.array(z.strictObject({ label: line(60), url: typedUrl })).default([]),
});

const dollarsPerMillion = z.number().nonnegative();
const price = z
  .strictObject({
    input: dollarsPerMillion,
    output: dollarsPerMillion,
    cacheRead: dollarsPerMillion.optional(),
    cacheWrite: dollarsPerMillion.optional(),
  })
  .describe("US dollars per million tokens, for a model that the price table lacks.");

const model = z.strictObject({
  model: line(200).optional().describe("In place of the default model."),
  tuning: z
    .boolean()
    .optional()
    .describe("Whether to turn thinking off and send the vendor's cache fields. On for the default model."),
  price: price.optional(),
});

const limits = z.strictObject({
  bodyBytes: count.default(100_000),
  messageCharacters: count.max(10_000).default(10_000),
  batchSize: count.default(10),
  turnsPerConversation: count.default(60),
  requestsPerMinute: count.default(60).describe("Questions from one address."),
  conversationsPerHour: count.default(60).describe("New conversations from one address."),
  emailsPerDay: count.default(20).describe("Leads with an email of their own. The rest share one."),
  budgetShare: z
    .number()
    .positive()
    .max(1)
    .default(0.25)
    .describe("The part of a day's budget that one address may use."),
});

/** `pats.config.json`. Only `owner` is required. */
export const siteConfigSchema = z.strictObject({
  $schema: z.string().optional(),
  owner,
  publicUrl: originSchema.optional().describe("Where this server is reached, for links in emails and citations."),
  origins: z.array(originSchema).default([]).describe("Sites that may embed the widget."),
  greeting: line(300).optional(),
  prompts: z.array(z.strictObject({ audience: line(40), questions: z.array(line(200)).min(1) })).default([]),
  dials: z.strictObject({ humor: dialStop.default(25), conciseness: dialStop.default(50) }).prefault({}),
  widget: z
    .strictObject({
      accent: z
        .string()
        .regex(/^#([0-9a-f]{3}){1,2}$/i, 'must be a hex colour, such as "#0f766e"')
        .default("#0f766e"),
      position: z.enum(["right", "left"]).default("right"),
      theme: z.enum(["auto", "light", "dark"]).default("auto"),
    })
    .prefault({}),
  evidence: z.strictObject({ indexable: z.boolean().default(false) }).prefault({}),
  models: z.record(z.string(), model).default({}).describe("By the name of the vendor, in lower case."),
  wording: z
    .enum(["reviewed", "quotes"])
    .default("reviewed")
    .describe("With quotes, models only choose passages, and every word about the owner is the owner's."),
  policy: policyExtensionSchema.prefault({}),
  voice: voiceExtensionSchema.prefault({}),
  limits: limits.prefault({}),
  trustedProxies: z
    .array(
      z.union(
        [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.literal("loopback")],
        'must be an IP address, a range such as 10.0.0.0/8, or "loopback"',
      ),
    )
    .default([])
    .describe("Proxies whose X-Forwarded-For header is believed."),
  dailyBudgetUsd: z.number().nonnegative().default(1),
  weeklyEmail: z
    .boolean()
    .default(true)
    .describe("Whether to email a summary of each week in which something happened."),
  retentionDays: count.default(180),
});

export type SiteConfig = z.infer<typeof siteConfigSchema>;
export type ModelConfig = z.infer<typeof model>;
