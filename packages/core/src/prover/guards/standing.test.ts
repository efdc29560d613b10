import { accepts, refuses } from "../../../test/examples.ts";

accepts(`
  The café serves 200 covers a day. => The café serves 200 covers a day.
  FAQ > Do you drive? ## I do not drive. => No, Ana does not drive.
  FAQ > Do you drive? ## Yes, I drive a van. => Yes, Ana drives a van.
`);

refuses(`
  FAQ > Have you led a team? ## I have, twice. => Ana has, twice.
  FAQ > Have you led a team? ## I did at Acme. => Ana did at Acme.
  FAQ > Have you led a team? ## I have for years. => Ana has for years.
  FAQ > Have you led a team? ## I would like to. => Ana would like to.
  FAQ > Have you led a team? ## I tried once. => Ana tried once.
  FAQ > Have you led a team? ## Yes, for two years. => Yes, for two years.
  FAQ > Have you led a team? ## Only as holiday cover. => Only as holiday cover.
  FAQ > Have you led a team? ## The answer is yes. => The answer is yes.
  FAQ > Can you cook? ## I think so. => Ana thinks so.
  Skill: Rust; Status: planned => Skill: Rust; Status: planned.
  Tools ## Kubernetes => Kubernetes.
  Options that lost: ## A system that handled 1,000 orders. => A system that handled 1,000 orders.
  Did I lead the audit? => Did Ana lead the audit?
  I led the audit? => Ana led the audit.
  I led the audit... => Ana led the audit.
  I led the audit. => Ana led the audit?
  I led the audit.* => Ana led the audit.
  Competitors ## The product has 9,000 users. => The product has 9,000 users.
`);
