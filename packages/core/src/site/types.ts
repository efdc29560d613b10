import type { Manifest, NoteFile, Notice, Withheld } from "../notes/index.ts";
import type { Policy } from "../policy/index.ts";
import type { Voice } from "../voice/index.ts";
import type { SiteConfig } from "./config.ts";

/** A site's files, as read from its folder. */
export interface SiteSource {
  readonly config: SiteConfig;
  readonly files: readonly NoteFile[];
  /** Documents beside the notes that are not Markdown, by name. */
  readonly unread?: readonly string[];
  /** The other version of each file that is in dispute. Only what both versions publish is public. */
  readonly rivals?: readonly NoteFile[];
}

/** An answer written in the console. */
export interface Addition {
  readonly question: string;
  readonly answer: string;
}

/** What the owner added in the console, which is kept apart from the site's files. */
export interface Additions {
  readonly answers: readonly Addition[];
  /** Questions that the owner marked as boundaries. */
  readonly boundaries: readonly string[];
}

/** Everything that a turn needs to know about a site. */
export interface Site {
  readonly config: SiteConfig;
  readonly manifest: Manifest;
  readonly withheld: Withheld[];
  /** Public passages that the owner may prefer to keep private. */
  readonly notices: Notice[];
  readonly policy: Policy;
  readonly voice: Voice;
}
