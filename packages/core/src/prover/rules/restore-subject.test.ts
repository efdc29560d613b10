import { accepts, refuses } from "../../../test/examples.ts";

accepts(`
  Built the booking system. => Ana built the booking system.
  Experience > Cook, The Anchor (2019–2021) ## Trained six cooks. => Ana trained six cooks.
  Experience ## Co-wrote the allergen policy. => Ana co-wrote the allergen policy.
  Experience ## Cut waste by 20%. => Ana cut waste by 20%.
  Experience ## Worked on the pastry section. => Ana worked on the pastry section.
  Experience ## Never held the budget. => Ana never held the budget.
  Head Chef (2021–present) ## Manage a team of ten. => Ana manages a team of ten.
  Experience > Responsibilities: ## Managed the stock. => Ana managed the stock.
  Experience ## Facilitated more than 60 workshops. => Ana facilitated more than 60 workshops.
  Experience ## Served as deputy for a year. => Ana served as deputy for a year.
  Experience ## Led the "I am here" campaign. => Ana led the "I am here" campaign.
  Head Chef (2021–present) ## Negotiate dairy contracts. => Ana negotiates dairy contracts.
  How I work > On the floor ## Taste every batch. => Ana tastes every batch.
`);

refuses(`
  Experience ## Promoted to manager in 2020. => Ana promoted to manager in 2020.
  Experience ## Awarded the staff prize. => Ana awarded the staff prize.
  Experience ## Offered a place at Oxford. => Ana offered a place at Oxford.
  Experience ## Built in 1920. => Ana built in 1920.
  Experience ## Mentored by Sam. => Ana mentored by Sam.
  Experience ## Mentored weekly by Sam. => Ana mentored weekly by Sam.
  Experience ## Taught the basics by my grandmother. => Ana taught the basics by her grandmother.
  Experience ## Taught bread and pastry by a master baker. => Ana taught bread and pastry by a master baker.
  Experience ## Interviewed twice for the post. => Ana interviewed twice for the post.
  Experience ## Hired straight from college. => Ana hired straight from college.
  Experience ## Made head chef in 2020. => Ana made head chef in 2020.
  Experience ## Trained barista. => Ana trained barista.
  Experience ## Managed services contracts. => Ana managed services contracts.
  Experience ## Design reviews every week. => Ana designs reviews every week.
  Experience ## Recommended reading for new cooks. => Ana recommended reading for new cooks.
  Experience ## Recommended for promotion. => Ana recommended for promotion.
  Experience ## Manage a team of ten. => Ana manages a team of ten.
  Experience ## Run a marathon. => Ana ran a marathon.
  Experience ## Set up a bakery by 2030. => Ana set up a bakery by 2030.
  Experience ## Sam joined in 2020. Built the billing system. => Ana built the billing system.
  Experience ## Hired a deputy. Built the billing system. => Ana built the billing system.
  Experience > My team ## Built the billing system. => Ana built the billing system.
  Projects > Sam's part ## Built the billing system. => Ana built the billing system.
  Projects > What the agency delivered ## Built the billing system. => Ana built the billing system.
  Projects > Work by the agency ## Built the billing system. => Ana built the billing system.
  Projects > My deputy, Sam ## Built the billing system. => Ana built the billing system.
  Projects > The ideal candidate will have: ## Managed a team. => Ana managed a team.
  Experience > Before I arrived, the old manager had: ## Cut the budget by 20%. => Ana cut the budget by 20%.
  Experience > Sam's responsibilities: ## Managed the stock. => Ana managed the stock.
  Experience > The manager's responsibilities (2020): ## Managed the stock. => Ana managed the stock.
  Experience ## Built the billing system (Sam). => Ana built the billing system.
  Recipes ## Cut 2 onions. => Ana cut 2 onions.
  What would you change? ## Moved the rota online. => Ana moved the rota online.
  Experience > Delegated ## Built the billing system. => Ana built the billing system.
  Experience > Handed to Odile ## Built the billing system. => Ana built the billing system.
  Experience > After I left ## Built the billing system. => Ana built the billing system.
  Experience > Before my time (2010) ## Built the billing system. => Ana built the billing system.
  Experience > Odile Marsh did this ## Built the billing system. => Ana built the billing system.
  Experience > Achievements of the previous chef ## Built the billing system. => Ana built the billing system.
  Experience > Work of my deputy ## Built the billing system. => Ana built the billing system.
  Experience ## Built the billing system, said the agency. => Ana built the billing system, said the agency.
  Experience ## Completed projects include the bridge. => Ana completed projects include the bridge.
  Experience ## Led to a 20% saving. => Ana led to a 20% saving.
  Experience ## Served with a summons. => Ana served with a summons.
  Experience ## Commissioned officer. => Ana commissioned officer.
  Experience ## Audited more than 20 times. => Ana audited more than 20 times.
  Experience ## Interviewed 3 times for the post. => Ana interviewed 3 times for the post.
  How I work > Advice for juniors ## Taste every batch. => Ana tastes every batch.
  How I work > Pet hates ## Schedule a meeting with no agenda. => Ana schedules a meeting with no agenda.
  How I work > Meetings ## Give the agenda to me early. => Ana gives the agenda to her early.
  How I work > Meetings > Newcomers ## Take the minutes. => Ana takes the minutes.
  How I work > Habits to build ## Taste every batch. => Ana tastes every batch.
  Experience ## Audited every year. => Ana audited every year.
  Experience ## Interviewed 2 weeks ago. => Ana interviewed 2 weeks ago.
  Experience > Acme > Company milestones ## Raised $8 million. => Ana raised $8 million.
  Required experience ## Managed a team. => Ana managed a team.
  How I work > The bot ## Reviews every invoice. => Ana reviews every invoice.
`);
