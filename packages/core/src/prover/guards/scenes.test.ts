import { expect, test } from "vitest";
import { accepts, refuses } from "../../../test/examples.ts";
import { shown } from "../../../test/judge.ts";

accepts(`
  I played a nurse in a film. I dressed a wound. => Ana played a nurse in a film. // Ana dressed a wound.
  I dressed a wound. I made a film. => Ana dressed a wound.
  FAQ > Have you flown? ## Once. I piloted a glider. => Ana piloted a glider.
  I built a flight rig. I landed a 747. => Ana built a flight rig. // Ana landed a 747.
  I built a rota. I have never managed a team. => Ana has never managed a team.
`);

refuses(`
  I played a pilot in an advert. I landed a jet. => Ana landed a jet.
  I was an extra in a war film. I commanded a tank. => Ana commanded a tank.
  I took part in a murder mystery. I ran a bank. => Ana ran a bank.
  I impersonated the dean. I awarded six degrees. => Ana awarded six degrees.
  I understudied the lead. I ran a hospital. => Ana ran a hospital.
  The school held a mock trial. I defended a banker. => Ana defended a banker.
  The course ended with a tabletop exercise. I evacuated a city. => Ana evacuated a city.
  I joined Model UN. I negotiated a ceasefire. => Ana negotiated a ceasefire.
  I practised on a mannequin. I delivered a baby. => Ana delivered a baby.
  I opened a paper trading account. I made £2m. => Ana made £2m.
  I wrote a sitcom. I run a hotel. => Ana runs a hotel.
  I was in a film. I wore a mask. I removed a kidney. => Ana removed a kidney.
  I was in a film. // I removed a kidney. => Ana removed a kidney. @2
  I removed a kidney. It was a training film. => Ana removed a kidney.
  I removed a kidney. The patient was a dummy. => Ana removed a kidney.
  Projects > Training film ## I removed a kidney. => Ana removed a kidney.
  Interests > Amateur dramatics ## I ran a hospital. => Ana ran a hospital.
  The email began politely. I run a bank. => Ana runs a bank.
  Ten years pass. I run a studio. => Ana runs a studio.
  I wrote a short story. I run a lighthouse. => Ana runs a lighthouse.
  I run a bank. The line comes from a song. => Ana runs a bank.
  I built a flight rig. I landed a 747. => Ana landed a 747.
  I built a flight rig. I piloted a 747. => Ana piloted a 747.
  I built a flight rig. I have landed a 747. => Ana has landed a 747.
  I own a flight rig. I fly a 747. => Ana flies a 747.
  I repaired the flight rig. I landed a 747. => Ana landed a 747.
  I installed Stardew Valley. I managed 200 cows. => Ana managed 200 cows.
  I joined a debating club. I represented France. => Ana represented France.
  I built a flight rig. The seat is leather. I landed a 747. => The seat is leather. // Ana landed a 747.
  Hobbies ## I built a flight rig. // Hobbies ## I landed a 747. => Ana landed a 747. @2
  I built a flight rig and piloted a 747. => Ana piloted a 747.
  FAQ > Have you flown? ## Virtually. I landed a 747. => Ana landed a 747.
  My alias is Rex. I am a pilot. => Ana is a pilot.
  I built a flight rig. I was the captain of a 747. => Ana was the captain of a 747.
  I built a flight rig. In 2020 I landed a 747. => In 2020 Ana landed a 747.
  We built a flight rig. I piloted a 747. => Ana piloted a 747.
  I have a flight rig. I pilot a 747. => Ana pilots a 747.
  I repaired the flight rig. I piloted a 747. => Ana piloted a 747.
`);

test("a quotation from inside a scene starts where the scene is set", () => {
  const notes = "I made a film. I wore a mask. I removed a kidney.";
  expect(shown(notes, "Ana removed a kidney.")).toEqual([`> ${notes}`]);
});

test("a quotation brings the deed that may have set its scene", () => {
  const notes = "I built a flight rig. I landed a 747.";
  expect(shown(notes, "Ana landed a 747.")).toEqual([`> ${notes}`]);
});
