import type { Profile } from "@pats/client";
import { DIAL_STOPS, type DialStop } from "@pats/core/turn";
import { useEffect, useState } from "react";
import { useWidget } from "./context.ts";
import { recall, remember } from "./memory.ts";

export type Dials = Profile["dials"];
export type MoveDial = (dial: keyof Dials, stop: DialStop) => void;

function recallDials(key: string): Partial<Dials> {
  const saved = recall<Partial<Dials>>("localStorage", key);
  const valid = (value: unknown): DialStop | undefined => DIAL_STOPS.find((stop) => stop === value);
  return { humor: valid(saved?.humor), conciseness: valid(saved?.conciseness) };
}

/** The dials that the visitor has moved, in any tab. The others follow the site's defaults. */
export function useDials(): [Partial<Dials>, MoveDial] {
  const key = `pats dials ${useWidget().server}`;
  const [moved, setMoved] = useState(() => recallDials(key));

  useEffect(() => {
    const follow = (event: StorageEvent): void => void (event.key === key && setMoved(recallDials(key)));
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);

  function move(dial: keyof Dials, stop: DialStop): void {
    setMoved({ ...moved, [dial]: stop });
    // From storage, because a page that was asleep in the browser's history heard nothing of other tabs.
    remember("localStorage", key, { ...recallDials(key), [dial]: stop });
  }

  return [moved, move];
}
