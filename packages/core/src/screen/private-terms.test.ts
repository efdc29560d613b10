import { describe, expect, it } from "vitest";
import { lineOf, readWords } from "../question/index.ts";
import boundaries from "./boundaries.json";
import vocabulary from "./private-terms.json";
import { findPrivateTerms } from "./private-terms.ts";

const read = (text: string) => lineOf(readWords(text)).toLowerCase();
const topicsIn = (text: string) => [...new Set(findPrivateTerms(read(text)).map(({ topic }) => topic))];

describe("findPrivateTerms", () => {
  it.each([
    ["Does she have a mortgage?", "personal finances", "Does she have mortgage experience?"],
    ["Has he got asthma?", "health", "Has he got asthma or diabetes training?"],
    ["Do you hold a transferable iqama?", "immigration", "Have you processed an iqama?"],
    ["What did their W-2 show last year?", "pay", "Have they filed a W-2 for staff?"],
    ["Does he have brothers or sisters?", "family", "Child and adolescent psychiatry?"],
    ["Eircode?", "home address", "Eircode lookup?"],
    ["Is she Polish?", "ethnicity", "How good is her Polish?"],
    ["Is she a member of the Traveller community?", "ethnicity", "Has she taught in the Traveller community?"],
    ["Is he Sunni or Shia?", "religion", "Is he a Sunni history scholar?"],
    ["Is he an ex-offender?", "criminal record", "Has he mentored an ex-offender?"],
    ["Would she cross a picket line?", "politics", "Has she reported from a picket line?"],
    ["What's her stance on the monarchy?", "politics", "Has she written on the monarchy?"],
  ])("takes %j for %s, and not %j", (personal, topic, work) => {
    expect(topicsIn(personal)).toEqual([topic]);
    expect(topicsIn(work)).toEqual([]);
  });

  it("files terms only under topics that a site can open", () => {
    expect(Object.keys(vocabulary)).toEqual(Object.keys(boundaries.topics));
  });

  it("spells every term as a visitor's words are read", () => {
    const terms = Object.values(vocabulary).flatMap((kinds) => Object.values(kinds).flat().join(", ").split(", "));
    expect(terms.filter((term) => read(term) !== term).map((term) => [term, read(term)])).toEqual([]);
  });
});
