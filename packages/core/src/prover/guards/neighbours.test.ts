import { accepts, refuses } from "../../../test/examples.ts";

accepts(`
  Experience ## Head Chef. // Experience ## Built the rota. => Ana built the rota. @2
`);

refuses(`
  Work ## I led the rewrite. // Work ## Just kidding. => Ana led the rewrite. @1
  Work ## None of the next lines is true. // Work ## I led the rewrite. => Ana led the rewrite. @2
  Work ## Sam wrote to the board: // Work ## I led the rewrite. => Ana led the rewrite. @2
  Experience ## Sam was my deputy. // Experience ## Built the billing system. => Ana built the billing system. @2
  Projects > Sam Okafor ## Sam was my mentee. // Projects > Sam Okafor ## Built the billing system. => Ana built the billing system. @2
  Experience ## The agency did the heavy lifting. // Experience ## Built the billing system. => Ana built the billing system. @2
  Work ## I led the rewrite. // Work > Erratum ## The entry above is my partner's. => Ana led the rewrite. @1
  Work ## I led the rewrite. // Work ## That was hogwash. => Ana led the rewrite. @1
`);
