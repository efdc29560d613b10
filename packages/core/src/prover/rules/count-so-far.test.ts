import { accepts, refuses } from "../../../test/examples.ts";

accepts(`
  Experience ## Facilitated more than 60 workshops. => Ana has facilitated more than 60 workshops.
  Experience ## Trained six cooks. => Ana has trained six cooks.
`);

refuses(`
  Experience ## Led six cooks for a year. => Ana has led six cooks for a year.
  Experience ## Trained six cooks weekly. => Ana has trained six cooks weekly.
  Experience ## Trained six cooks in 2020. => Ana has trained six cooks in 2020.
  Experience ## Held the licence. => Ana has held the licence.
  Experience ## Wrote six menus. => Ana has wrote six menus.
  Goals ## Trained 60 cooks. => Ana has trained 60 cooks.
`);
