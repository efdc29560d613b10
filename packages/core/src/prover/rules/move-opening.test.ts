import { accepts, refuses } from "../../../test/examples.ts";

accepts(`
  In 2021 I built the rota. => Ana built the rota in 2021.
  For invoices I use Xero. => Ana uses Xero for invoices.
  I passed the bar exam in 2021. => In 2021, Ana passed the bar exam.
`);

refuses(`
  I studied the crash in 2008. => In 2008 Ana studied the crash.
  In 2021 I fixed a bug that Sam introduced. => Ana fixed a bug that Sam introduced in 2021.
  In 2021 I decided to open a café. => Ana decided to open a café in 2021.
  In 2021 I did not run the audit. => Ana did not run the audit in 2021.
  In 2021 I wrote a history of the riots. => Ana wrote a history of the riots in 2021.
  At college I wrote about fraud. => Ana wrote about fraud at college.
  In 2021 I built the rota. => Ana built the rota.
  I built a model of London in 1966. => In 1966 Ana built a model of London.
  I joined a firm founded in 1990. => In 1990 Ana joined a firm founded.
  I built a school opening in 2030. => In 2030 Ana built a school opening.
  I opened a café and a bar in 2020. => In 2020 Ana opened a café and a bar.
  I passed the exam in 2021. I opened a café. => In 2021 Ana passed the exam and opened a café.
`);
