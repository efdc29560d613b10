/** Small, because the embedded database has one connection and visitors wait behind a batch. */
export const BATCH_ROWS: number = 100;
const BATCH_CHARACTERS = 30_000;

/** As many of `rows` as make a short batch, and at least one. Pasted postings make a batch of few. */
export function withinBatch<Row extends { question: string }>(rows: readonly Row[]): Row[] {
  let characters = 0;
  return rows.filter(({ question }) => {
    const fits = characters < BATCH_CHARACTERS;
    characters += question.length;
    return fits;
  });
}
