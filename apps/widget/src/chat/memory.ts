type Shelf = "localStorage" | "sessionStorage";

/** Browsers may block storage or run out of it. The chat then simply forgets when the page closes. */
export function recall<Value>(shelf: Shelf, key: string): Value | undefined {
  try {
    return JSON.parse(window[shelf].getItem(key) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(shelf: Shelf, key: string, value: unknown): void {
  try {
    window[shelf].setItem(key, JSON.stringify(value));
  } catch {}
}
