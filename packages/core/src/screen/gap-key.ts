import { questionKey, readQuestion } from "../question/index.ts";
import type { Owner } from "../site/owner.ts";

/** Equal for rewordings of one question: "Does she know k8s?" and "Any Kubernetes experience?". */
export function gapKey(question: string, owner: Owner): string {
  return questionKey(readQuestion(question, owner));
}
