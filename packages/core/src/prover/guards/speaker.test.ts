import { accepts, refuses } from "../../../test/examples.ts";

accepts(`
  I gave a talk, "Why I Cook", in 2020. => Ana gave a talk, "Why I Cook", in 2020.
  Sam said I built the rota. => Sam said Ana built the rota.
  I cook in the US. => Ana cooks in the US.
`);

refuses(`
  We won an award. => Ana won an award.
  We won an award. => They won an award.
  We won an award. => We won an award.
  We won an award. => Her team won an award.
  Sam said, "I built the rota." => Sam said, "Ana built the rota."
  Sam said, "It went well. I built the rota. I led the team." => Ana built the rota.
  Sam said, ‘It went well. I built the rota. I led the team.’ => Ana built the rota.
  Sam said, "It went well. I built the rota. I led the team. => Ana built the rota.
  Sam said: I built the rota. => Sam said: Ana built the rota.
  Sam said: it went well. I built the rota. => Ana built the rota.
  Sam: I built the rota. I led the team. => Ana led the team.
  I built the rota, says Sam. => Ana built the rota, says Sam.
  I built the rota. I led the team, says Sam. => Ana built the rota.
  I built the rota. I led the team. — Sam Okafor, CTO => Ana built the rota.
  I loved working with Ana. I led the project. => Ana led the project.
  I hired Priya. She built the ledger. => Ana hired Priya. // She built the ledger.
  I hired Priya. I reviewed her code. => Ana reviewed her code.
  I hired two cooks. They won an award. => Kit hired two cooks. // They won an award.
  I wrote the brief and their team did the rest. => Kit wrote the brief and their team did the rest.
  I cook. // I bake. // She built the ledger. => Ana built the ledger. @3
`);
