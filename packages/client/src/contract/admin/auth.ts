import { z } from "zod";
import { mutation, query } from "../procedure.ts";
import { okSchema } from "./common.ts";
import { MINIMUM_PASSWORD_LENGTH } from "./constants.ts";

const passwordSchema = z.string().max(1000, "Use at most 1,000 characters.");
const newPasswordSchema: z.ZodString = passwordSchema.min(
  MINIMUM_PASSWORD_LENGTH,
  `Use at least ${MINIMUM_PASSWORD_LENGTH} characters.`,
);

const signInStatusSchema = z.strictObject({
  /** `needs-setup`: there is no password yet, so only the link that the server printed gets in. */
  state: z.enum(["signed-in", "signed-out", "needs-setup"]),
  /** Whether the password is PATS_ADMIN_PASSWORD, which `pats password` cannot change. */
  passwordFromEnvironment: z.boolean(),
});

/** Open to strangers, because it is how the owner gets in. */
export const authContract = {
  status: query(z.void(), signInStatusSchema),
  /** Sets the session cookie. Fails with `sign-in-required` for a wrong password, or `rate-limited`. */
  signIn: mutation(z.strictObject({ password: passwordSchema }), okSchema),
  /** Chooses the first password and signs in. The link is `/admin/setup#<token>`, and works once. */
  setUp: mutation(z.strictObject({ token: z.string().max(200), password: newPasswordSchema }), okSchema),
  signOut: mutation(z.strictObject({}), okSchema),
};

export type SignInStatus = z.infer<typeof signInStatusSchema>;
