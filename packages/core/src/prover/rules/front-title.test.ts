import { accepts, refuses } from "../../../test/examples.ts";

accepts(`
  A senior developer, Sam Lee, found the fault. => Senior developer Sam Lee found the fault.
  Our analyst, Sam Lee, ran the tests, and I checked the sums. => Analyst Sam Lee ran the tests, and Ana checked the sums.
`);

refuses(`
  A senior developer, Sam Lee, found the fault. => Sam Lee found the fault.
  A senior developer, Sam Lee, found the fault. => Developer Sam Lee found the fault.
  A senior developer, Sam Lee, and the cook found the fault. => Senior developer Sam Lee and the cook found the fault.
  A friend of the chef, Sam Lee, found the fault. => Friend of the chef Sam Lee found the fault.
`);
