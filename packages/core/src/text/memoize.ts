/** Computes a value when it is first wanted, so that a start does not pay for it. */
export function lazy<Value extends object>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}

/** Computes a value once for each object, and forgets it when the object goes. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

const REMEMBERED_TEXTS = 20_000;
const LONGEST_REMEMBERED = 60;

/** Computes a value once for each word or short phrase. Visitors choose these, so it starts afresh when it is full. */
export function memoizeWords<Value>(
  compute: (text: string) => Value,
  { longest = LONGEST_REMEMBERED, most = REMEMBERED_TEXTS }: { longest?: number; most?: number } = {},
): (text: string) => Value {
  const values = new Map<string, Value>();
  return (text) => {
    const known = values.get(text);
    if (known !== undefined || values.has(text)) return known as Value;
    if (text.length > longest) return compute(text);
    // A slice would keep the whole message that it was cut from in memory.
    const copy = text.split("").join("");
    const value = compute(copy);
    if (values.size >= most) values.clear();
    values.set(copy, value);
    return value;
  };
}
