export { type Screening, screenMessage } from "./screen-message.ts";
export { isMarked, type ScreenContext } from "./site-boundaries.ts";
