import type { Routes } from "@pats/client/contract";
import type { z } from "zod";
import type { Context, procedure } from "./trpc.ts";

type Contract = Record<string, { type: "query" | "mutation"; input: z.ZodType; output: z.ZodType }>;

type Handlers<Feature extends Contract> = {
  [Name in keyof Feature]: (
    context: Context,
    input: z.output<Feature[Name]["input"]>,
  ) => z.input<Feature[Name]["output"]> | Promise<z.input<Feature[Name]["output"]>>;
};

export const OK: { readonly ok: true } = { ok: true };

/** A feature's procedures: each is `base`, the contract's two schemas, and a plain function. */
export function implement<Feature extends Contract>(
  base: typeof procedure,
  feature: Feature,
  handlers: Handlers<Feature>,
): Routes<Feature> {
  const procedures = Object.entries(feature).map(([name, { type, input, output }]) => {
    const handle = handlers[name] as (context: Context, input: unknown) => unknown;
    const typed = base.input(input).output(output);
    return [name, typed[type](({ ctx, input }) => handle(ctx, input))];
  });
  return Object.fromEntries(procedures);
}
