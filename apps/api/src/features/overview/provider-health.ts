import type { ProviderHealth } from "@pats/client/contract";
import type { App } from "../../platform/app.ts";
import { describeFault } from "../../platform/providers/faults.ts";
import { notesProvider } from "../../platform/providers/notes.ts";

/** Each provider that is set up, by its latest finished call. */
export async function readProviderHealth(app: App): Promise<ProviderHealth[]> {
  const calls = await app.db.prisma.attempt.findMany({
    where: { status: { not: "cancelled" } },
    orderBy: [{ createdAt: "desc" }, { turnId: "desc" }],
    take: 50,
  });
  const { config } = app.site.current;
  return (app.providers.length > 0 ? app.providers : [notesProvider]).map((each) => {
    const named = { provider: each.name, model: each.model(config) };
    const call = calls.find(({ provider, model }) => provider === named.provider && model === named.model);
    const lastCallAt = call?.createdAt.toISOString() ?? null;
    if (call?.fault) return { ...named, lastCallAt, state: "failing", detail: describeFault(call.fault) };
    if (each === notesProvider) {
      return { ...named, lastCallAt, state: "working", detail: "No API key is set, so replies quote your notes." };
    }
    if (call) return { ...named, lastCallAt, state: "working", detail: "Its last call was answered." };
    return { ...named, lastCallAt, state: "unused", detail: "No call to it has finished yet." };
  });
}
