export { formatLength, formatPeriod, lengthOf, readPeriod } from "./dates.ts";
export { describeEntry, evidenceOf, nameOf, timelineFacts } from "./facts.ts";
export { type Entry, readTimeline, type Timeline } from "./read-timeline.ts";
