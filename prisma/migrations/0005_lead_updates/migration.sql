-- AlterTable
ALTER TABLE "pats"."Lead" ADD COLUMN     "crowded" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "firstSentAt" TIMESTAMPTZ(3),
ADD COLUMN     "replyTo" TEXT,
ADD COLUMN     "role" TEXT,
ADD COLUMN     "summary" TEXT,
ADD COLUMN     "unmailed" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "pats"."Mailing" (
    "id" UUID NOT NULL,
    "lane" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Mailing_pkey" PRIMARY KEY ("id")
);
