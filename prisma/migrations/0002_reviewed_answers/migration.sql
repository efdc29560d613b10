-- AlterTable
ALTER TABLE "pats"."Attempt" ADD COLUMN     "withheld" TEXT;

-- AlterTable
ALTER TABLE "pats"."Turn" ADD COLUMN     "blocks" JSONB;

-- CreateTable
CREATE TABLE "pats"."PromptAnswer" (
    "basis" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "finding" JSONB NOT NULL,

    CONSTRAINT "PromptAnswer_pkey" PRIMARY KEY ("basis","key")
);
