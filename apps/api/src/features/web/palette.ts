import type { Palette } from "@pats/client/contract";
import { type Colord, colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import mix from "colord/plugins/mix";

extend([a11y, mix]);

/** The least favourable surfaces that the chat sets accent-coloured text on. */
const DARKEST_LIGHT_SURFACE = "#e2e2e2";
const LIGHTEST_DARK_SURFACE = "#3a3a3c";

function mixUntilReadable(colour: Colord, surface: string, towards: string): string {
  const mixes = Array.from({ length: 50 }, (_, step) => colour.mix(towards, step / 50).toHex());
  return mixes.find((mixed) => colord(mixed).isReadable(surface)) ?? towards;
}

/** Colours that meet WCAG AA contrast whatever the accent. */
export function paletteFor(accent: string): Palette {
  const colour = colord(accent);
  return {
    accent: colour.toHex(),
    onAccent: colour.isReadable("#ffffff") ? "#ffffff" : "#000000",
    inkOnLight: mixUntilReadable(colour, DARKEST_LIGHT_SURFACE, "#000000"),
    inkOnDark: mixUntilReadable(colour, LIGHTEST_DARK_SURFACE, "#ffffff"),
  };
}
