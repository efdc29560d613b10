import type { Manifest } from "@pats/core/notes";
import { lackingTerms } from "@pats/core/posting";
import { substanceOf } from "@pats/core/text";
import type { Comparison } from "@pats/core/turn";
import type { App } from "../../platform/app.ts";
import { hashToken } from "../../platform/hash-token.ts";
import { allowed } from "../limits/allowance.ts";

/** What a posting asked for and the notes lack, for the owner to answer. */
export async function recordTerms(
  app: App,
  { role, requirements }: Comparison,
  { conversationId, ip, manifest }: { conversationId: string; ip: string; manifest: Manifest },
): Promise<void> {
  const createdAt = app.now();
  const rows = requirements
    .filter(({ status }) => status === "unknown" || status === "partly")
    .flatMap(({ text }) =>
      lackingTerms(text, manifest).map((term) => {
        // A hash, so that the owner's answer can be filed under it and hold none of the visitor's words.
        const key = hashToken([...substanceOf(term)].join(" ")).slice(0, 16);
        return { conversationId, role, key, term, requirement: text.slice(0, 300).toWellFormed(), createdAt };
      }),
    );
  const data = [...(await allowed(app, ip, "terms", rows))];
  if (data.length > 0) await app.db.prisma.postingTerm.createMany({ data, skipDuplicates: true });
}
