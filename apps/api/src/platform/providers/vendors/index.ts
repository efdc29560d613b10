import type { Vendor } from "../vendor.ts";
import { anthropic } from "./anthropic.ts";
import { openai } from "./openai.ts";

export const VENDORS: readonly Vendor[] = [anthropic, openai];
