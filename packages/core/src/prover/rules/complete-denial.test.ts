import { accepts, refuses } from "../../../test/examples.ts";

accepts(`
  Things I have never done ## Owned a restaurant => Ana has never owned a restaurant.
  Limits > What I haven’t done: ## Run a kosher kitchen => Ana has not run a kosher kitchen.
  Things I've never done: ## Priced a road or a tunnel => Kit hasn't priced a road or a tunnel.
  Things Ana has not done ## Butchered a hog => Ana has not butchered a hog.
`);

refuses(`
  Things I have never done ## Owned a restaurant => Ana has owned a restaurant.
  Things I have never done ## Owned a restaurant in Paris => Ana has never owned a restaurant.
  Things I have not done ## Owned a restaurant => Ana has never owned a restaurant.
  Things I have never done alone ## Run a kitchen => Ana has never run a kitchen.
  Things I have never done badly ## Run a kitchen => Ana has never run a kitchen.
  Things Sam has never done ## Run a kitchen => Ana has never run a kitchen.
  Experience > Acme > Things I have not done ## Run a kitchen => Ana has not run a kitchen.
  Myths > Things I have never done ## Run a kitchen => Ana has never run a kitchen.
  Things I have never done ## Run a kitchen. Until last week. => Ana has never run a kitchen.
  Things I have never done ## Run a kitchen (done now) => Ana has never run a kitchen (done now).
  Things I have never done ## Trained as a baker instead => Ana has never trained as a baker instead.
  Skills > Kubernetes > Things I have never done ## Run a migration => Ana has never run a migration.
  Things Sam has not done ## Butchered a hog => Ana has not butchered a hog.
`);
