-- AlterTable
ALTER TABLE "pats"."Turn" ADD COLUMN     "unhelpful" BOOLEAN NOT NULL DEFAULT false;
