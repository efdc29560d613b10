import { expect, test } from "vitest";
import { accepts, refuses } from "../../../test/examples.ts";
import { judge, shown } from "../../../test/judge.ts";

accepts(`
  I opened a café and wrote the menu. => Ana opened a café.
  I opened a café and wrote the menu. => Ana wrote the menu.
  I live in Leeds, and I teach pastry. => Ana teaches pastry.
  In 2020 I opened a café and wrote the menu. => In 2020 Ana opened a café.
  Ana is a nurse who trained in York, and she teaches first aid at a school. => Ana is a nurse who trained in York.
  I teach pastry at a college, but I do not bake bread. => Ana teaches pastry at a college. // She does not bake bread.
  I wrote the plan, and Sam wrote the code. => Ana wrote the plan. // Sam wrote the code.
  I teach pastry, but I do not bake bread. => Ana does not bake bread.
`);

refuses(`
  I shipped the feature, in theory. => Ana shipped the feature.
  I ran the kitchen for a week. => Ana ran the kitchen.
  I led the project, but Sam did the work. => Ana led the project.
  I led the project, and Sam did the work. => Ana led the project.
  I led the project; I was a figurehead. => Ana led the project.
  I held the licence and let it lapse. => Ana held the licence.
  I opened a café and closed the doors. => Ana opened a café.
  I opened a café, and I went bankrupt. => Ana opened a café.
  I built the API and wrote the docs for a class. => Ana built the API.
  I hire testers and run the audits if the budget allows. => Ana hires testers.
  If the budget allows, I hire a tester, and I run audits. => Ana runs audits.
  In the simulator I flew a jet and built a bridge. => Ana built a bridge.
  I almost quit the job and founded a startup. => Ana founded a startup.
  I never led the audit and wrote the plan. => Ana wrote the plan.
  I said Sam led the audit and wrote the plan. => Ana wrote the plan.
  I hired Sam, who led the audit and wrote the plan. => Ana wrote the plan.
  I hired the man Sam trained and wrote a reference. => Ana wrote a reference.
  I had the menu redesigned and cut 3 dishes. => Ana cut 3 dishes.
  I joined in May, and Sam and I built the rota. => Ana built the rota.
  I joined in May, and Sam, Jo, and I built the rota. => Ana built the rota.
  I dreamt of a bakery, and I opened a shop. => Ana opened a shop.
  I fell asleep on the bus, and I won the prize. => Ana won the prize.
  I played SimCity all summer and built a city. => Ana built a city.
  I designed and Sam built the rota. => Ana built the rota.
  I wrote for and edited the magazine. => Ana wrote for.
  I make bread and butter pudding. => Ana makes bread.
  I ran the research and development team. => Ana ran the research.
  I led the search and rescue drills. => Ana led the search.
  I will join if you ask, and I get a desk. => Ana will join if you ask.
  I run audits, and I hire testers when the budget allows. => Ana runs audits.
  I said the plan was sound, and I wrote a memo. => Ana said the plan was sound.
  I lead the session, and I take the minutes, depending on the day. => Ana leads the session.
  I sign the cheques, and I open the safe, but only with Odile. => Ana signs the cheques.
  I sign the cheques, and I open the safe, both as deputy. => Ana signs the cheques.
  I sign the cheques, and I open the safe during her holidays. => Ana signs the cheques.
  I flew a jet, and I built a bridge, all in Roblox. => Ana flew a jet.
  I flew a jet, and I built a bridge in Roblox. => Ana flew a jet.
  I bring a van, and I deliver the same day. => Ana delivers the same day.
  I get a van, and I deliver the goods. => Ana delivers the goods.
  I wrote a play and performed the bypass. => Ana performed the bypass.
  I led the project, and the credit is Sam's. => Ana led the project.
  I held the licence, but I did not renew. => Ana held the licence.
  I ran the bar, so I wrote the menu. => Ana ran the bar.
  I wrote the plan, but I built a shed. => Ana wrote the plan.
  I pass the exam, and I run the ward. => Ana runs the ward.
  I win the lottery, and I build a school. => Ana builds a school.
  I wrote the sign; I speak Korean. => Ana speaks Korean.
  I run the bar and can sign cheques only when Sam is away. => Ana runs the bar.
  I built a robot that walks and can bake bread. => Ana can bake bread.
  I hired a cook Sam trained and can bake bread. => Ana can bake bread.
  I flew a jet, and the wind was simulated. => Ana flew a jet.
  I have never been fined, but I have been warned twice. => Ana has never been fined.
  I have never been fined, and I settled the claim. => Ana has never been fined.
  In 2010 I lived in Oslo, and I run the ward. => In 2010 Ana lived in Oslo. // Ana runs the ward.
  At college I wrote the plan, and I led the audit. => At college Ana wrote the plan. // Ana led the audit.
  On Sundays I open the shop, and the bread is free. => On Sundays Ana opens the shop. // The bread is free.
  I built the app and subcontracted the coding. => Ana built the app.
  I held the licence, and it lapsed in 2021. => It lapsed in 2021.
  I flew a jet, and I built a bridge in Roblox. => Ana flew a jet. // She built a bridge in Roblox.
  I wrote the plan, and Sam wrote the code. => Sam wrote the code.
  I built a rota, and I hired a robot, and it saves an hour. => Ana built a rota. // It saves an hour.
`);

const NOTES = "I wrote the plan, and Sam wrote the code.";

test("a sentence that is split is not quoted too, and the answer may not be cut between its halves", () => {
  const draft = "Ana wrote the plan. // Sam wrote the code.";
  expect(shown(NOTES, draft)).toEqual(["Ana wrote the plan.", "Sam wrote the code."]);
  expect(judge(NOTES, draft)).toMatchObject({ sentences: [{ continues: true }, { as: "drafted" }] });
});

test("a second half that is not proved brings the whole sentence", () => {
  expect(shown(NOTES, "Ana wrote the plan. // Sam never wrote the code.")).toEqual([
    "Ana wrote the plan.",
    `> ${NOTES}`,
  ]);
});
