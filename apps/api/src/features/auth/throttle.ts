import ipaddr from "ipaddr.js";
import type { Context } from "../../platform/http/trpc.ts";
import { addressKey } from "../limits/address-key.ts";
import { countHit } from "../limits/count-hit.ts";
import { showsProxy } from "../limits/proxies.ts";
import { tooMany } from "../limits/too-many.ts";

export const THROTTLE_PREFIX: string = "sign-in:";

const WINDOW_MS = 15 * 60_000;
const FROM_ONE_ADDRESS = 10;
const FROM_ALL_ADDRESSES = 200;

/** Whether a nearby proxy passed the request on and its caller is not known, so that everyone has this address. */
function isSharedAddress({ app, request }: Context): boolean {
  const { ip, headers, socket } = request;
  if (ip !== socket.remoteAddress || !ipaddr.isValid(ip) || ipaddr.process(ip).range() === "unicast") return false;
  // PATS serves no TLS itself.
  return (
    [headers.origin, app.site.current.config.publicUrl].some((url) => url?.startsWith("https:")) || showsProxy(request)
  );
}

async function count({ app }: Context, key: string, most: number): Promise<void> {
  const { count, expiresAt } = await countHit(app, key, WINDOW_MS);
  if (count > most) throw tooMany("Too many attempts.", expiresAt.getTime() - app.now().getTime());
}

/** Counts an attempt before it runs, so that parallel guesses gain nothing. Success clears the address's count. */
export async function throttled(context: Context, attempt: () => Promise<void>): Promise<void> {
  const { app, request } = context;
  const key = THROTTLE_PREFIX + addressKey(app, request.ip);
  // An address that is already refused adds nothing to the count of all, so it cannot lock the owner out.
  if (!isSharedAddress(context)) await count(context, key, FROM_ONE_ADDRESS);
  await count(context, `${THROTTLE_PREFIX}all`, FROM_ALL_ADDRESSES);
  await attempt();
  await app.db.prisma.counter.deleteMany({ where: { key } });
}
