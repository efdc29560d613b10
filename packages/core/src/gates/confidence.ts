import type { Gate } from "./gate.ts";

export const confidenceGate: Gate = {
  name: "confidence",
  checkCandidate: ({ candidate: { confidence, sentences }, policy: { minimumConfidence } }) =>
    sentences.length > 0 && confidence < minimumConfidence
      ? [`The model's confidence in its draft, ${confidence}, is below the minimum of ${minimumConfidence}.`]
      : [],
};
