import { accepts, refuses } from "../../../test/examples.ts";

accepts(`
  I passed the Architect exam. I prefer York. => Ana passed the Architect exam. // She prefers York.
  I want a head chef role. I prefer York. => Ana wants a head chef role. // She prefers York.
  Tool: Xero // I prefer York. => null @1 // She prefers York. @2
`);

refuses(`
  The award went to Priya. I wrote the bid. => The award went to Priya. // She wrote the bid.
  Priya took the job in May. I wrote the bid. => Priya took the job in May. // She wrote the bid.
  I gave my deputy the job. I wrote the bid. => Ana gave her deputy the job. // She wrote the bid.
  The ovens arrived in May. I won a prize. // Kit cooks. => The ovens arrived in May. @1 // They won a prize. @1
`);
