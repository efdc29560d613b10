import { accepts, refuses } from "../../../test/examples.ts";

accepts(`
  I built a rota. It saves an hour a day. => Ana built a rota. // It saves an hour a day.
  I built a rota. It saves an hour a day. => Ana made a timetable, a rota. // It saves an hour a day.
  Work ## Built a kiosk. // Work ## Tested it with 36 shoppers. => Ana built a kiosk. @1 // She tested it with 36 shoppers. @2
  I built a rota and shared it with the ward. => Ana built a rota and shared it with the ward.
  I joined Acme. The kitchen was busy. I wrote the menu. => Ana joined Acme. // Ana wrote the menu.
  I built the rota. I teach nurses when their shifts start. => Ana built the rota. // Ana teaches nurses when their shifts start.
  I built the rota. These days I teach pastry. => Ana built the rota. // These days Ana teaches pastry.
  I have worked both inside and outside London. => Ana has worked both inside and outside London.
  I sign orders above £500. => Ana signs orders above £500.
  I also cook. // I talk too much. => Ana talks too much. @2
  I like pairing. I will do a test if it is short. => Ana will do a test if it is short.
  There is no notice period. => There is no notice period.
`);

refuses(`
  I built a rota. It saves an hour a day. => It saves an hour a day.
  I built a rota. It saves an hour a day. => The rota saves an hour a day.
  I built a rota. // I bought a robot. It saves an hour a day. => Ana built a rota. @1 // It saves an hour a day. @2
  I built a rota. // I bought a robot. The tool saves an hour a day. => Ana built a rota. @1 // The tool saves an hour a day. @2
  I built a rota. // I bought a robot. I sold it in May. => Ana built a rota. @1 // She sold it in May. @2
  I built a rota. // I joined Acme. I led a team there. => Ana built a rota. @1 // She led a team there. @2
  I built a rota. // I saw an audit. I led that work for a day. => Ana built a rota. @1 // She led that work for a day. @2
  I built a rota. // I bought a robot. I sold the thing in May. => Ana built a rota. @1 // She sold the thing in May. @2
  Work ## Built a kiosk. // Work ## Built an app. // Work ## Tested it with 36 shoppers. => Ana built a kiosk. @1 // She tested it with 36 shoppers. @3
  Work ## I built a kiosk. // Work ## Sam built an app. // Work ## The launch doubled sales. => Ana built a kiosk. @1 // The launch doubled sales. @3
  FAQ > Have you run audits? ## I have done two so far. => Ana has done two so far.
  I built a rota. Sam bought a robot. It saves an hour a day. => Ana built a rota. // It saves an hour a day.
  Work ## I built a kiosk. Sam built an app. // Work ## Tested it with 36 shoppers. => Ana built a kiosk. @1 // Ana tested it with 36 shoppers. @2
  I built a rota. Sam bought a robot. Sales doubled in May. => Ana built a rota, and sales doubled in May.
  I built a rota. Sam bought a robot. The tool saves an hour a day. => Ana built a rota. // The tool saves an hour a day.
  Two firms bid. I checked their figures. => Ana checked their figures.
  I built a rota. // I bought a robot. I will cry if it breaks. => Ana built a rota. @1 // Ana will cry if it breaks. @2
  Projects > Hull ## I built a school. // Projects > York ## There is a pool. => Ana built a school. @1 // There is a pool. @2
`);
