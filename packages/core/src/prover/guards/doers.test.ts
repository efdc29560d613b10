import { accepts, refuses } from "../../../test/examples.ts";

const JOB = "Experience > Cook, Acme (2019–2021)";

accepts(`
  Experience > Acme ## Wrote the allergen policy. => Ana wrote the allergen policy.
  Experience > Acme Foods ## Cut waste by 20%. => Ana cut waste by 20%.
  ${JOB} ## Opened a second kitchen. => Ana opened a second kitchen.
  ${JOB} ## Managed a £2m budget. => Ana managed a £2m budget.
  ${JOB} ## Acme is a caterer. I ran the grill. // ${JOB} ## Trained six cooks. => Ana trained six cooks. @2
  Projects > Rota ## Shifts were often missed. // Projects > Rota ## Designed a form. => Ana designed a form. @2
  Projects > Corvid Foods (2021) ## Designed a form. => Ana designed a form.
  Experience > Acme ## Head Chef. // Experience > Acme ## Ran 3 kitchens. => Ana ran 3 kitchens. @2
  Projects > Rota (2021) ## Ran 14 interviews. => Ana ran 14 interviews.
  Projects > Acme (2021) ## Acme hired me in May. // Projects > Acme (2021) ## Designed a form. => Ana designed a form. @2
  Projects > Rota (2021) ## Scripted eight videos. => Ana scripted eight videos.
`);

refuses(`
  Experience > Acme ## Raised $20M. => Ana raised $20M.
  Experience > Acme ## Acquired two rivals. => Ana acquired two rivals.
  Experience > Acme ## Served 2M users. => Ana served 2M users.
  Experience > Acme ## Opened 40 shops. => Ana opened 40 shops.
  Experience > Acme ## Won the export award. => Ana won the export award.
  Experience > Acme ## Managed $4bn of assets. => Ana managed $4bn of assets.
  Experience > Acme ## Trained 50,000 nurses. => Ana trained 50,000 nurses.
  Experience > Acme ## Raised $20M. Built a factory. => Ana raised $20M. // Ana built a factory.
  Experience > Acme (2019–present) ## Builds warehouse robots. => Ana builds warehouse robots.
  ${JOB} ## Raised $20M. => Ana raised $20M.
  ${JOB} ## Raised a $20M Series B. => Ana raised a $20M Series B.
  ${JOB} ## Served over 2 million diners. => Ana served over 2 million diners.
  ${JOB} ## Gave the night shift to me. => Ana gave the night shift to her.
  ${JOB} ## Acme is a consultancy. // ${JOB} ## Advised 40 governments. => Ana advised 40 governments. @2
  ${JOB} ## The business dates from 1920. // ${JOB} ## Built the first freezer. => Ana built the first freezer. @2
  ${JOB} ## Series B robotics startup. // ${JOB} ## Built the first robot chef. => Ana built the first robot chef. @2
  ${JOB} ## Founded in 1920. // ${JOB} ## Built the first freezer. => Ana built the first freezer. @2
  ${JOB} ## I joined a startup. Raised a seed round. => Ana joined a startup. // Ana raised a seed round.
  ${JOB} ## Joined a charity. Built 40 schools. => Ana joined a charity. // Ana built 40 schools.
  Projects > Ledgerly ## Processed 900 payments a second. => Ana processed 900 payments a second.
  Projects > Rota ## The vendor's app went live. // Projects > Rota ## Cut overtime by 20%. => Ana cut overtime by 20%. @2
  Experience > Acme > Priya Shah ## Wrote the policy. => Ana wrote the policy.
  Projects > Priya Shah ## Wrote the policy. => Ana wrote the policy.
  Mentoring > Priya (2021) ## Passed the bar exam. => Ana passed the bar exam.
  Teaching > Priya Shah, 2019 to 2021 ## Wrote a thesis. => Ana wrote a thesis.
  ${JOB} > Background ## Built 40 schools. => Ana built 40 schools.
  ${JOB} ## Opened a second plant, where I worked. => Ana opened a second plant, where she worked.
  ${JOB} ## Published my report. => Ana published her report.
  Experience > Acme ## Built 400 trains. => Ana built 400 trains.
  Experience > Acme ## Ran 40 hotels. => Ana ran 40 hotels.
  ${JOB} ## Raised R20 million. => Ana raised R20 million.
  Projects > Rota ## I built a bot. Cut overtime by 20%. => Ana built a bot. // Ana cut overtime by 20%.
  Projects > Rota ## Built a bot. // Projects > Rota ## Diagnosed 400 patients. => Ana diagnosed 400 patients. @2
  Projects > Rota ## A triage bot. // Projects > Rota ## Diagnosed 400 patients. => Ana diagnosed 400 patients. @2
  Recruitment > A recent placement ## Ran a 400-bed hospital. => Ana ran a 400-bed hospital.
  Recruitment > Placements, 2023 ## Ran a hospital. => Ana ran a hospital.
  Recruitment > A finance director (2023) ## Ran a hospital. => Ana ran a hospital.
  Recent placements ## Ran a hospital. Holds an MBA. => Ana ran a hospital.
  Work > Shortlist ## Ran a hospital. Speaks Polish. => Ana ran a hospital.
  Vineyard > The 2021 frost ## Cut the harvest by half. => Ana cut the harvest by half.
  Projects > The 2021 flood ## Destroyed a third of the stock. => Ana destroyed a third of the stock.
  Projects > Ledgerly (2021) ## Attracted 900 users. => Ana attracted 900 users.
  Projects > Ledgerly (2021) ## Designed a bot. // Projects > Ledgerly (2021) ## Flagged 400 frauds. => Ana flagged 400 frauds. @2
  Projects > Ledgerly (2021) ## Wrote the firmware. // Projects > Ledgerly (2021) ## Survived a 9-metre drop. => Ana survived a 9-metre drop. @2
  ${JOB} ## Acquired two rivals. => Ana acquired two rivals.
  ${JOB} ## Attracted $20M of funding. => Ana attracted $20M of funding.
  ${JOB} ## Floated the business in 2020. Employed 400 people. => Ana floated the business in 2020. // Ana employed 400 people.
  ${JOB} ## A private clinic. // ${JOB} ## Froze 900 embryos. => Ana froze 900 embryos. @2
  ${JOB} ## Acme hired me. // ${JOB} ## Raised $20M. => Ana raised $20M. @2
  Education > Corvid College ## Won the national teaching award. => Ana won the national teaching award.
  Community > The food bank ## Distributed 900 parcels. => Ana distributed 900 parcels.
  Community > The food bank ## Collected 900 parcels. => Ana collected 900 parcels.
  Education > My pupils ## Passed the bar exam. => Ana passed the bar exam.
  Education > Alumni ## Swam the Channel. => Ana swam the Channel.
  How I work > After the sale ## Cancelled the order. => Ana cancelled the order.
  Case studies > Finance director, Acme (2021) ## Embezzled the pension fund. => Ana embezzled the pension fund.
  Recruitment > Finance director, Acme (2021) ## Restructured the group. => Ana restructured the group.
  Placements > Finance director, Acme (2021) ## Refinanced the group. => Ana refinanced the group.
  Projects > Site manager, Acme (2021) ## Falsified 12 records. => Ana falsified 12 records.
  Projects > Hubble (2021) ## Observed 40 galaxies. => Ana observed 40 galaxies.
  Education > St Aldith's (2010–2014) ## Produced 3 Nobel laureates. => Ana produced 3 Nobel laureates.
`);
