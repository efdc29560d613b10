-- DropIndex
DROP INDEX "pats"."Gap_publishedAt_idx";

-- Published answers and boundaries are documents of the site, so a gap keeps only a draft.
ALTER TABLE "pats"."Gap" RENAME COLUMN "heading" TO "draftHeading";
ALTER TABLE "pats"."Gap" RENAME COLUMN "answer" TO "draftText";
ALTER TABLE "pats"."Gap" ADD COLUMN "closedBy" TEXT, ADD COLUMN "name" TEXT;
UPDATE "pats"."Gap"
SET "draftHeading" = NULL, "draftText" = NULL, "closedBy" = CASE WHEN "status" = 'answered' THEN 'answers/' || "id" END
WHERE "publishedAt" IS NOT NULL;
ALTER TABLE "pats"."Gap" DROP COLUMN "boundary", DROP COLUMN "publishedAt";

-- AlterTable
ALTER TABLE "pats"."GapAsk" ADD COLUMN     "flag" TEXT,
ADD COLUMN     "grouped" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "keys" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "missing" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- Every ask stays in its gap. The one that the gap goes by is given keys, which lead later asks there.
UPDATE "pats"."GapAsk" SET "grouped" = true
WHERE "gapId" IS NOT NULL AND "id" NOT IN (
  SELECT DISTINCT ON ("gapId") "id" FROM "pats"."GapAsk" WHERE "gapId" IS NOT NULL
  ORDER BY "gapId", "question" LIKE '%?' DESC, "createdAt" DESC, "id" DESC
);

-- CreateTable
CREATE TABLE "pats"."Check" (
    "id" SERIAL NOT NULL,
    "question" TEXT NOT NULL,
    "kept" BOOLEAN NOT NULL DEFAULT false,
    "conversationId" UUID,
    "turnId" UUID,
    "basis" TEXT NOT NULL,
    "outcome" TEXT,
    "answeredAt" TIMESTAMPTZ(3),

    CONSTRAINT "Check_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Check_question_key" ON "pats"."Check"("question");

-- CreateIndex
CREATE INDEX "GapAsk_grouped_createdAt_idx" ON "pats"."GapAsk"("grouped", "createdAt");

-- CreateIndex
CREATE INDEX "GapAsk_flag_gapId_idx" ON "pats"."GapAsk"("flag", "gapId");

-- CreateIndex
CREATE INDEX "GapAsk_keys_idx" ON "pats"."GapAsk" USING GIN ("keys");
