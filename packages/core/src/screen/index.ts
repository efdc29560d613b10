export { gapKey } from "./gap-key.ts";
export { type Screening, screenMessage } from "./screen-message.ts";
export { isMarked, type ScreenContext } from "./site-boundaries.ts";
