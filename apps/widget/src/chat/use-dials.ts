import type { Profile } from "@pats/client";
import { useState } from "react";
import { useWidget } from "./context.ts";
import { recall, remember } from "./memory.ts";

export type Dials = Profile["dials"];
export type Stop = Dials["humor"];

export const STOPS: readonly Stop[] = [0, 25, 50, 75, 100];

/** The dials that the visitor has moved. The others follow the site's defaults. */
export function useDials(): [Partial<Dials>, (dial: keyof Dials, stop: Stop) => void] {
  const key = `pats dials ${useWidget().server}`;
  const [moved, setMoved] = useState((): Partial<Dials> => {
    const saved = recall<Partial<Dials>>("localStorage", key);
    const valid = (value: unknown): Stop | undefined => STOPS.find((stop) => stop === value);
    return { humor: valid(saved?.humor), conciseness: valid(saved?.conciseness) };
  });

  function move(dial: keyof Dials, stop: Stop): void {
    const next = { ...moved, [dial]: stop };
    setMoved(next);
    remember("localStorage", key, next);
  }

  return [moved, move];
}
