import { accepts, refuses } from "../../../test/examples.ts";

const JOB = "Experience > Cook, Acme (2019–2021)";

accepts(`
  ${JOB} ## Trained six cooks. => At Acme, Ana trained six cooks.
  Career > Senior Nurse at Holt & Lane (May 2019 to now) ## Manage a ward. => At Holt & Lane Ana manages a ward.
  Work history > Hotel Marlin, 2016 to 2021 ## Ran the bar. => At Hotel Marlin, Ana ran the bar.
  Projects > Rota ## I built a rota. // ${JOB} ## Trained six cooks. => Ana built a rota. @1 // At Acme, she trained six cooks. @2
`);

refuses(`
  ${JOB} ## Trained six cooks. => At Cook, Ana trained six cooks.
  ${JOB} ## Trained six cooks. => Ana trained six cooks at Acme.
  ${JOB} ## I ran a bakery. => At Acme, Ana ran a bakery.
  ${JOB} ## Built a compiler at university. => At Acme, Ana built a compiler at university.
  ${JOB} ## Built a compiler as a teenager. => At Acme, Ana built a compiler as a teenager.
  ${JOB} ## Ran a bakery before joining. => At Acme, Ana ran a bakery before joining.
  ${JOB} ## Previously ran a bakery. => At Acme, Ana previously ran a bakery.
  ${JOB} ## Opened a bakery in 2023. => At Acme, Ana opened a bakery in 2023.
  ${JOB} ## Ran a bakery on the side. => At Acme, Ana ran a bakery on the side.
  ${JOB} ## Ran a bakery. The shop was my own. => At Acme, Ana ran a bakery.
  ${JOB} ## Joined a rival. Ran the bar. => At Acme, Ana ran the bar.
  ${JOB} ## I was seconded to a rival. // ${JOB} ## Ran the bar. => At Acme, Ana ran the bar. @2
  ${JOB} ## I left in May. // ${JOB} ## Opened a bar. => At Acme, Ana opened a bar. @2
  ${JOB} ## Ran the bar. // Experience > Cook, Borealis (2022) ## Ran the grill. => At Borealis, Ana ran the bar.
  Experience > Salesforce ## Built 40 reports. => At Salesforce, Ana built 40 reports.
  Experience > Consultant, Acme (2019) ## Ran the audit. => At Acme, Ana ran the audit.
  Experience > Life After Acme (2019) ## Ran a bar. => At Acme, Ana ran a bar.
  Experience > Agency, Acme Account (2019) ## Ran the audit. => At Acme, Ana ran the audit.
  Experience > Cook, Acme (via Borealis, 2019) ## Ran the bar. => At Acme, Ana ran the bar.
  Experience > Reporter on Acme, 2019 ## Wrote 40 articles. => At Acme, Ana wrote 40 articles.
  Projects > Acme (2019) ## Built a scraper. => At Acme, Ana built a scraper.
  Freelance experience > Acme (2019) ## Built a site. => At Acme, Ana built a site.
  ${JOB} ## Ran the bar for Borealis. => At Acme, Ana ran the bar for Borealis.
  ${JOB} ## Ran a bakery. Borealis owned the shop. => At Acme, Ana ran a bakery.
`);
