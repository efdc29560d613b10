import { Refusal } from "../../platform/http/refusal.ts";
import type { Context } from "../../platform/http/trpc.ts";
import { addressKey } from "../limits/address-key.ts";
import { countHit } from "../limits/count-hit.ts";

export const THROTTLE_PREFIX: string = "sign-in:";

const WINDOW_MINUTES = 15;
const FROM_ONE_ADDRESS = 10;
const FROM_ALL_ADDRESSES = 200;

/** Counts an attempt before it runs, so that parallel guesses gain nothing. Success clears the address's count. */
export async function throttled({ app, request }: Context, attempt: () => Promise<void>): Promise<void> {
  const key = THROTTLE_PREFIX + addressKey(app, request.ip);
  const windowMs = WINDOW_MINUTES * 60_000;
  // An address that is already refused adds nothing to the shared count, so it cannot lock the owner out.
  const refused =
    (await countHit(app, key, windowMs)) > FROM_ONE_ADDRESS ||
    (await countHit(app, `${THROTTLE_PREFIX}all`, windowMs)) > FROM_ALL_ADDRESSES;
  if (refused) throw new Refusal("rate-limited", `Too many attempts. Try again in ${WINDOW_MINUTES} minutes.`);
  await attempt();
  await app.db.prisma.counter.deleteMany({ where: { key } });
}
