export { toFinding } from "./to-finding.ts";
