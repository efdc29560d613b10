import { expect, test } from "vitest";
import { reasons } from "../../test/judge.ts";
import { extendPolicy, policyExtensionSchema } from "../policy/index.ts";

test.each([
  ["I validated the rota.", "Ana owned the rota.", 'says "owned" where the notes say "validated"'],
  ["I validated the rota.", "Ana had ownership of the rota.", '"ownership"'],
  ["I validated the rota.", "The rota was designed by her.", '"designed"'],
  ["Helped with the audit.", "Ana was in charge of the audit.", '"in charge"'],
  ["I was an assistant coach.", "Ana was the head coach.", '"head"'],
  ["I led the audit and reviewed the menu.", "Ana led the menu.", '"reviewed"'],
  ["Sam led the audit.", "Ana led the audit.", "someone else"],
])("rejects %s => %s", (notes, draft, reason) => {
  expect(reasons("claim-boundary", notes, draft)).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ["My boiler failed. Fix in 5 hours, wrote the report.", "Ana wrote the report."],
  ["I led the audit.", "Ana helped with the audit."],
  ["I wrote the rota.", "Ana created the rota."],
  ["I ran the kitchen and tested the recipes.", "Ana managed the kitchen."],
  ["I reviewed the audit. Sam led it.", "Sam led the audit, and Ana reviewed the design."],
  ["I reviewed the audit.", "Ana never led the audit."],
  ["I reviewed the audit.", "Ana reviewed the audit on her own."],
])("passes %s => %s", (notes, draft) => {
  expect(reasons("claim-boundary", notes, draft)).toEqual([]);
});

test("a site can put its own trade's verbs on the ladder", () => {
  const policy = extendPolicy(policyExtensionSchema.parse({ verbs: { prescribe: 4, administer: 2 } }));
  expect(reasons("claim-boundary", "I administered insulin.", "Ana prescribed insulin.", { policy })).toHaveLength(1);
});
