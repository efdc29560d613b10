/** Whom the notes are about. */
export interface Owner {
  readonly name: string;
  /** Such as "she/her" or "they/them". */
  readonly pronouns: string;
}

const TITLE = /^(?:dr|prof|professor|mr|mrs|ms|mx|miss|sir|dame|rev|revd|capt|chef)\.?$/i;

/** What to call the owner in passing: "Ada" for "Dr Ada King". */
export function firstName(owner: Pick<Owner, "name">): string {
  const first = owner.name.split(/[\s,]+/).find((word) => word && !TITLE.test(word));
  return first && !/^(?:\p{Lu}\.)+$/u.test(first) ? first : owner.name;
}
