/** What the server puts inside `/widget.js`, so that the launcher needs no request of its own. */
export interface WidgetSettings {
  /** The owner's first name. */
  readonly first: string;
  readonly position: "right" | "left";
  readonly theme: "auto" | "light" | "dark";
  readonly palette: Palette;
  /** Changes with the chat's code, which may therefore be cached for ever. */
  readonly version: string;
  /** How long to wait for a reply before giving up on the server. */
  readonly patienceMs: number;
}

/** The owner's accent, with colours that are readable beside it. */
export interface Palette {
  readonly accent: string;
  /** For text on the accent. */
  readonly onAccent: string;
  /** The accent, shifted until it is readable as text on light surfaces. */
  readonly inkOnLight: string;
  readonly inkOnDark: string;
}
