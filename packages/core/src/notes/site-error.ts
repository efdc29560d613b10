/** A fault that the owner can mend. Its message names the file and the fix, and is shown without a stack trace. */
export class SiteError extends Error {
  override readonly name = "SiteError";
}
