import type { TRPCMutationProcedure, TRPCQueryProcedure } from "@trpc/server";
import type { z } from "zod";

/** One procedure's input and output. The server implements it, and the client's types come from it. */
export interface Procedure<Type, Input extends z.ZodType, Output extends z.ZodType> {
  readonly type: Type;
  readonly input: Input;
  readonly output: Output;
}

export function query<Input extends z.ZodType, Output extends z.ZodType>(
  input: Input,
  output: Output,
): Procedure<"query", Input, Output> {
  return { type: "query", input, output };
}

export function mutation<Input extends z.ZodType, Output extends z.ZodType>(
  input: Input,
  output: Output,
): Procedure<"mutation", Input, Output> {
  return { type: "mutation", input, output };
}

/** The tRPC procedures that a contract, or a branch of one, calls for. */
export type Routes<Contract> = {
  [Key in keyof Contract]: Contract[Key] extends Procedure<infer Type, infer Input, infer Output>
    ? Type extends "query"
      ? TRPCQueryProcedure<{ input: z.input<Input>; output: z.output<Output>; meta: object }>
      : TRPCMutationProcedure<{ input: z.input<Input>; output: z.output<Output>; meta: object }>
    : Routes<Contract[Key]>;
};
