import { openDatabase } from "../apps/api/src/platform/storage/open-database.ts";
import { quiet } from "../apps/api/test/database.ts";
import { seed } from "../apps/api/test/seed.ts";
import { OWNER } from "../apps/api/test/test-site.ts";
import { createPatsClient, type PatsClient } from "../packages/client/src/index.ts";
import { servePats } from "../test/serve-pats.ts";
import { ms, percentile, type Row, repeat, time } from "./measure.ts";
import { benchSite, DATABASES, type DatabaseKind } from "./servers.ts";

type Site = Awaited<ReturnType<typeof benchSite>>;
/** Each measure's p95, in milliseconds. */
type Figures = Record<string, number>;

const TURNS = 100_000;
const DAYS = 179;
const CALLS = 40;
const PASSWORD = "a password for the benchmark";
const ALONE = "a visitor's turn alone";
const BESIDE = "a visitor's turn while the views run without pause";

const p95 = (values: number[]) => percentile(values, 0.95);

/** Adds turns with the server stopped. */
async function grow({ siteDir, env }: Site, after: number, turns: number) {
  const db = await openDatabase({ siteDir, url: env.DATABASE_URL, log: quiet, timeoutMs: 600_000 });
  await seed(db, { after, turns: turns - after, days: DAYS, owner: OWNER });
  // Months of real use would have been vacuumed along the way.
  await db.query("VACUUM (ANALYZE)");
  await db.close();
}

/** The calls behind each view, with its costliest choices. */
async function viewsOf(admin: PatsClient["admin"]): Promise<Record<string, (n: number) => Promise<unknown>>> {
  const gaps = await admin.gaps.list.query({ limit: 100 });
  const leads = await admin.leads.list.query({ limit: 100 });
  const conversations = await admin.conversations.list.query({ limit: 100 });
  const search = (input: { search?: string; outcome?: "timeout" }) => () => admin.conversations.list.query(input);
  return {
    "badges and banners": () => admin.overview.attention.query(),
    "overview of a year": () => admin.overview.get.query({ days: 365 }),
    "gaps, first or a later page": (n) => admin.gaps.list.query({ cursor: n % 2 ? gaps.nextCursor : null }),
    "a much-asked gap": (n) => admin.gaps.get.query({ id: gaps.items[n % 5].id }),
    "starter gaps": () => admin.gaps.starters.query(),
    notes: () => Promise.all([admin.notes.summary.query(), admin.notes.passages.query({ search: "led" })]),
    "leads, all or unsent": (n) => admin.leads.list.query({ unsent: n % 2 === 1 }),
    "a lead": (n) => admin.leads.get.query({ id: leads.items[n].id }),
    "gates over a year": () => admin.gates.stats.query({ days: 365 }),
    "drafts that the rarest gate blocked": () =>
      admin.gates.blocked.query({ days: 365, gate: "pii", provider: "openai" }),
    "withheld wording": () => admin.gates.blocked.query({ days: 365, withheld: true }),
    conversations: search({}),
    "conversations with the rarest outcome": search({ outcome: "timeout" }),
    "search for common words": search({ search: "has she" }),
    "search for a rare word": search({ search: "has fortran" }),
    "search for common words that never meet": search({ search: "ledger thanks salary hired" }),
    "search for a phone number": search({ search: "6175550142" }),
    "a conversation": (n) => admin.conversations.get.query({ id: conversations.items[n].id }),
    install: () => admin.install.get.query(),
  };
}

async function measure(site: Site): Promise<Figures> {
  const server = await servePats(site.siteDir, { ...site.env, PATS_ADMIN_PASSWORD: PASSWORD });
  try {
    const { auth, admin, chat } = createPatsClient({ url: server.url });
    await auth.signIn.mutate({ password: PASSWORD });
    const views = await viewsOf(admin);
    const figures: Figures = {};
    for (const [name, view] of Object.entries(views))
      figures[name] = p95(await repeat(CALLS, (n) => time(() => view(n))));

    const turns = () =>
      repeat(200, async (n) => {
        const { conversation } = await chat.start.mutate({});
        return time(() => chat.ask.mutate({ conversation, question: `Has she used Tool${n}?` }));
      });
    figures[ALONE] = p95(await turns());
    let asking = true;
    const browsing = (async () => {
      while (asking) for (const view of Object.values(views)) await view(0);
    })();
    figures[BESIDE] = p95(await turns().finally(() => (asking = false)));
    await browsing;
    return figures;
  } finally {
    await server.stop();
  }
}

async function benchOn(kind: DatabaseKind): Promise<Row[]> {
  const site = await benchSite(kind);
  try {
    await grow(site, 0, TURNS / 10);
    const tenth = await measure(site);
    await grow(site, TURNS / 10, TURNS);
    const full = await measure(site);
    return Object.keys(full)
      .filter((name) => name !== ALONE)
      .map((name) => ({
        what: `Console, ${TURNS.toLocaleString("en")} turns, ${kind}: ${name}`,
        figure: `p95 ${ms(full[name])}`,
        baseline: name === BESIDE ? `${ms(full[ALONE])} alone` : `${ms(tenth[name])} at a tenth`,
        target: name === BESIDE ? "not held up" : "150 ms",
      }));
  } finally {
    await site.remove();
  }
}

export async function benchConsole(kinds = DATABASES): Promise<Row[]> {
  const rows: Row[] = [];
  for (const kind of kinds) rows.push(...(await benchOn(kind)));
  return rows;
}
