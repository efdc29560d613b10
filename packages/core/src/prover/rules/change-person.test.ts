import { accepts, refuses } from "../../../test/examples.ts";

accepts(`
  I run the night shift. => Ana runs the night shift.
  I run the night shift. => Ana Ruiz runs the night shift.
  I teach first aid. => She teaches first aid.
  I'm a baker and I study at night. => Ana is a baker and she studies at night.
  I don't drive. => Ana does not drive.
  I've never led an audit. => She has never led an audit.
  I'd consider a hybrid role. => Ana would consider a hybrid role.
  My first job was in a bakery. => Ana's first job was in a bakery.
  The council hired me in 2020. => The council hired Ana in 2020.
  I taught myself Welsh. => Ana taught herself Welsh.
  I live in Leeds and manage two kitchens. => Kit lives in Leeds and manages two kitchens.
  I was on call. // I am a cook and I write menus. => Kit was on call. @1 // They are a cook and they write menus. @2
  I plan the menus, train the cooks and keep the books. => Ana plans the menus, trains the cooks and keeps the books.
  I co-write the menus. => Ana co-writes the menus.
  When I disagree, I say so in writing. => When Ana disagrees, she says so in writing.
  Sam and I run a bakery. => Sam and Ana run a bakery.
  Ana runs the night shift. => She runs the night shift.
  Ana trained in York. She runs the night shift. => Ana trained in York. // Ana runs the night shift.
  Kit manages two kitchens. => They manage two kitchens.
  I ran a Phase I trial. => Ana ran a Phase I trial.
  Career > St Mary's Hospital ## She ran the night shift. => Ana ran the night shift.
  How she works ## She asks before she corrects. => Ana asks before she corrects.
  Ana hired a deputy. She led the audit. => Ana hired a deputy. // She led the audit.
  Her notice period is twelve weeks. => Ana's notice period is twelve weeks.
  She wrote a rota for the matron, and she keeps it up to date. => Ana wrote a rota for the matron, and she keeps it up to date.
`);

refuses(`
  I run the night shift. => I run the night shift.
  I run the night shift. => He runs the night shift.
  I run the night shift. => Ana ran the night shift.
  I ran the night shift. => Ana runs the night shift.
  I cut waste by 20%. => Ana cuts waste by 20%.
  I'd led the audit. => Ana would led the audit.
  I'd put the rota online. => Ana had put the rota online.
  I have paid the suppliers. => She's paid the suppliers.
  I help Sam design the API and write the docs. => Ana helps Sam design the API and writes the docs.
  I do not design menus and write the recipes. => Ana does not design menus and writes the recipes.
  I review code and design documents. => Ana reviews code and designs documents.
  I train cooks who plan menus and manage the stock. => Ana trains cooks who plan menus and manages the stock.
  I think nurses plan rotas and write the notes. => Ana thinks nurses plan rotas and writes the notes.
  I build tools nurses love and use every day. => Ana builds tools nurses love and uses every day.
  I want to lead a team and manage a budget. => Ana wants to lead a team and manages a budget.
  I am learning to cook and manage a kitchen. => Ana is learning to cook and manages a kitchen.
  I can plan a menu and manage a kitchen. => Ana can plan a menu and manages a kitchen.
  I watch the chefs plate and send the orders. => Ana watches the chefs plate and sends the orders.
  I insist juniors taste everything and keep a notebook. => Ana insists juniors taste everything and keeps a notebook.
  I recommend clients hire a tester and keep a log. => Ana recommends clients hire a tester and keeps a log.
  I ask that cooks arrive early and keep a log. => Ana asks that cooks arrive early and keeps a log.
  I have the cooks taste it and do the ordering. => Ana has the cooks taste it and does the ordering.
  Sam and I run a bakery. => Ana runs a bakery.
  Priya designed the API, and I tested the client. => Priya designed the API, and she tested the client.
  I hired a deputy, and I won the award. => Ana hired a deputy, and she won the award.
  Priya joined in May. I built the ledger. => Priya joined in May. // She built the ledger.
  I mentored two juniors. I won the award. => Kit mentored two juniors. // They won the award.
  Ana reported to Dr Patel. She led the audit. => Ana led the audit.
  Ana hired a deputy. She led the audit. => Ana led the audit.
  Ana sat next to Priya. She led the audit. => Ana led the audit.
  Ana's predecessor left in May. She led the audit. => Ana led the audit.
  Ana thanked the sommelier. She chose the wines. => Ana chose the wines.
  Ana joined when the ward had a new pharmacist. She led the audit. => Ana led the audit.
  Kit opened two cafés. They won an award. => Kit won an award.
  Kit joined the brigade. They won an award. => Kit won an award.
  Ana Lopez led the audit. => Ana led the audit.
  Ward ## Priya was the ward sister. // Ward ## She led the audit. => Ana led the audit. @2
  Priya Shah ## She led the audit. => Ana led the audit.
  I work in Polish. => Ana works in polish.
  After Priya left, I led the audit. => After Priya left, she led the audit.
  I gave Priya my notes. => Ana gave Priya her notes.
  Ana hired a deputy. Her rota won a prize. => Ana's rota won a prize.
  Her mother is a baker. She won a prize. => Ana won a prize.
  She wrote to the matron, and she changed the rota. => Ana wrote to the matron, and Ana changed the rota.
  She wrote to the matron, and she changed the rota. => Ana changed the rota.
`);
