-- These three were counted from the turns, which the console now reads directly.
DROP TABLE "pats"."Tally", "pats"."Rejection", "pats"."LastCall";

DROP INDEX "pats"."ConversationIndex_outcomes_idx", "pats"."ConversationIndex_words_idx";
ALTER TABLE "pats"."ConversationIndex"
  ALTER COLUMN "words" TYPE TEXT USING ' ' || array_to_string(tsvector_to_array("words"), ' ') || ' ';

ALTER TABLE "pats"."Turn" RENAME COLUMN "digested" TO "indexed";
ALTER INDEX "pats"."Turn_digested_createdAt_idx" RENAME TO "Turn_indexed_createdAt_idx";
-- The index gains phone numbers, and messages that only a lead holds.
UPDATE "pats"."Turn" SET "indexed" = false
WHERE "question" ~ '(\d\D{0,3}){6}' OR "conversationId" IN (SELECT "id" FROM "pats"."Lead");

CREATE INDEX "Turn_createdAt_outcome_cached_idx" ON "pats"."Turn"("createdAt", "outcome", "cached");
CREATE INDEX "Attempt_createdAt_provider_status_withheld_gates_idx" ON "pats"."Attempt"("createdAt", "provider", "status", "withheld", "gates");
CREATE INDEX "Attempt_status_createdAt_idx" ON "pats"."Attempt"("status", "createdAt");
