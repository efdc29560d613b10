import { SiteError } from "@pats/core/site/error";

/** Another process holds the embedded database, and cannot be gone through. */
export class DatabaseInUse extends SiteError {}
