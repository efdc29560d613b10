/** What `pats doctor` found about one part of a site. */
export interface Check {
  readonly name: string;
  /** `fail` is for something broken, and `warn` for something that works today and may not be what the owner wants. */
  readonly status: "ok" | "warn" | "fail";
  readonly summary: string;
  readonly details?: readonly string[];
}
