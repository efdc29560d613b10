import { accepts, refuses } from "../../../test/examples.ts";

accepts(`
  I opened a café. I wrote the menu. => Ana opened a café and wrote the menu.
  I opened a café. I wrote the menu. => Ana opened a café; she wrote the menu.
  I opened a café. I wrote the menu. => Ana opened a café. She wrote the menu.
  I have given two talks. I have not spoken at a conference. => Ana has given two talks but has not spoken at a conference.
  I built a rota. It saves an hour a day. => Ana built a rota, and it saves an hour a day.
  Sam designed the form. Four engineers built it. => Sam designed the form, and four engineers built it.
  I am learning Rust and have read the book. I have not shipped any Rust. => Ana is learning Rust and has read the book, but she has not shipped any Rust.
`);

refuses(`
  I left Acme. I opened a café. => Ana left Acme because she opened a café.
  I left Acme. I opened a café. => Ana left Acme, so she opened a café.
  I left Acme. I opened a café. => Ana left Acme and then opened a café.
  I left Acme. I opened a café. => Ana left Acme after she opened a café.
  I left Acme. I opened a café. => Ana left Acme or opened a café.
  In 2019 I joined Acme. I led the rebuild. => In 2019 Ana joined Acme and led the rebuild.
  I led the rebuild. I joined Acme in 2019. => Ana led the rebuild and joined Acme in 2019.
  I led the rebuild. I wrote a compiler at university. => Ana led the rebuild and wrote a compiler at university.
  I hired Sam, who led the audit. I wrote the plan. => Ana hired Sam, who led the audit, and wrote the plan.
  Sam led the audit. I wrote the plan. => Sam led the audit and wrote the plan.
  I led the audit. Sam wrote the plan. => Ana led the audit and wrote the plan.
  I have not hired cooks. I trained the porters. => Ana has not hired cooks and trained the porters.
  I can bake. I cut waste by 20%. => Ana can bake and cut waste by 20%.
  I run audits. I hire testers if the budget allows. => Ana runs audits and hires testers if the budget allows.
  Projects > Ledger ## I rebuilt the ledger. // Projects > Cache ## I cut costs by 20%. => Ana rebuilt the ledger and cut costs by 20%.
  I rebuilt the ledger. I added a cache. I cut costs by 20%. => Ana rebuilt the ledger and cut costs by 20%.
  Work ## I rebuilt the ledger. // Work ## I added a cache. I cut costs by 20%. => Ana rebuilt the ledger and cut costs by 20%.
  The paper reported a fraud. I resigned. => The paper reported a fraud, and Ana resigned.
  Last year, sales doubled. I opened a café. => Last year, sales doubled, and Ana opened a café.
  In 2019 sales doubled. I opened a café. => In 2019 sales doubled, and Ana opened a café.
  The bank may lend the money. I run a café. => The bank may lend the money, and Ana runs a café.
  The owner hired Sam. I wrote the menu. => The owner hired Sam and Ana wrote the menu.
  I passed the exam in 2021. I opened a café. => In 2021 Ana passed the exam, and she opened a café.
  Experience > Cook, Acme (2019) ## Ran the bar. // Experience > Cook, Acme (2019) ## I wrote a book. => At Acme, Ana ran the bar, and she wrote a book.
`);
