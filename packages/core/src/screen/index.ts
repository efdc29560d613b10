export { isMarked, type ScreenContext } from "./boundaries.ts";
export { gapKey } from "./gap-key.ts";
export { type Screening, screenMessage } from "./screen-message.ts";
