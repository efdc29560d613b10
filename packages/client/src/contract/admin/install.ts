import { z } from "zod";
import { query } from "../procedure.ts";
import { instantSchema } from "./common.ts";

const installSchema = z.strictObject({
  /** The script tag to paste. */
  snippet: z.string(),
  serverUrl: z.string(),
  /** The sites that may embed the widget, and when it was last opened on each. */
  origins: z.array(z.strictObject({ origin: z.string(), lastSeenAt: instantSchema.nullable() })),
  /** Sites that tried to use the widget and are not on the list. */
  refused: z.array(z.strictObject({ origin: z.string(), lastSeenAt: instantSchema })),
  /** The address that the server sees for this request, which is what its limits count by. */
  address: z.string(),
  /** Whether this request came through a proxy that `trustedProxies` does not name. */
  forwardedIgnored: z.boolean(),
  /** What to mend, each in a sentence or two. Ignored forwarded headers are among them. */
  warnings: z.array(z.string()),
});

export const installContract = { get: query(z.void(), installSchema) };

export type Install = z.infer<typeof installSchema>;
