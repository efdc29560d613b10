// Makes an empty database in the folder named by its argument. It has a process of its own, because the memory that
// this takes is never given back.
import { PGlite } from "@electric-sql/pglite";

const db = await PGlite.create(process.argv[2]);
await db.close();
