import { accepts, refuses } from "../../../test/examples.ts";

accepts(`
  I trained twelve cooks. => Ana trained 12 cooks.
  I trained 25 cooks. => Ana trained twenty-five cooks.
  I trained two hundred cooks. => Ana trained 200 cooks.
  I cut waste by 20%. => Ana cut waste by twenty per cent.
  I saved £140,000. => Ana saved £140k.
  I saved $1.4m. => Ana saved $1.4 million.
  I served 11 million meals. => Ana served 11M meals.
  I trained roughly 40 cooks. => Ana trained about forty cooks.
  I rewrote our allergen policy. => Ana rewrote the allergen policy.
  In 2020 I opened a café. => In 2020, Ana opened a café.
  I cook in Leeds, and teach in York. => Ana cooks in Leeds and teaches in York.
  I also teach baking. => Ana teaches baking.
  I cook in Leeds. I teach baking. => Ana cooks in Leeds. // She also teaches baking.
  I've got a forklift licence. => Ana has a forklift licence.
`);

refuses(`
  I trained roughly 40 cooks. => Ana trained 40 cooks.
  I trained 40 cooks. => Ana trained over 40 cooks.
  I tested it over four rounds. => Ana tested it more than four rounds.
  I saved £140,000. => Ana saved $140,000.
  I use Python 3.10. => Ana uses Python 3.1.
  I answered 911 calls. => Ana answered nine hundred and eleven calls.
  I ran 360 reviews. => Ana ran three hundred and sixty reviews.
  I ran a 5k. => Ana ran a 5,000.
  I worked at 3M. => Ana worked at 3 million.
  I ran twenty five-day courses. => Ana ran 25-day courses.
  I cut waste by 1.5%. => Ana cut waste by 15%.
  I cut waste by 1,500 kg. => Ana cut waste by 1.500 kg.
  I kept the freezer at -18 degrees. => Ana kept the freezer at 18 degrees.
  I rewrote our allergen policy. => Ana rewrote her allergen policy.
  Our team won the award. => Her team won the award.
  I hired Sam, who designed the API, and wrote the docs. => Ana hired Sam, who designed the API and wrote the docs.
  I hired Sam, who designed the API and wrote the docs. => Ana hired Sam, who designed the API, and wrote the docs.
  I trained the cooks who passed. => Ana trained the cooks, who passed.
  I teach baking. => Ana also teaches baking.
  Sam built the API. => Sam also built the API.
  I've got to retrain. => Ana has retrain.
  I've got fired twice. => Ana has fired twice.
  I got a licence. => Ana has a licence.
`);
