export {
  formatLength,
  formatPeriod,
  type Length,
  lengthOf,
  type Period,
  readPeriod,
} from "./dates.ts";
export { describeEntry, evidenceOf, nameOf, timelineFacts } from "./facts.ts";
export { type Entry, readTimeline, type Timeline } from "./read-timeline.ts";
