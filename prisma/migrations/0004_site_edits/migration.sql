-- CreateTable
CREATE TABLE "pats"."SiteEdit" (
    "id" SERIAL NOT NULL,
    "path" TEXT NOT NULL,
    "text" TEXT,
    "before" TEXT,
    "base" TEXT,
    "summary" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SiteEdit_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "SiteEdit_path_id_idx" ON "pats"."SiteEdit"("path", "id");

-- Published answers and boundaries become documents of the site.
INSERT INTO "pats"."SiteEdit" ("path", "text", "summary", "createdAt")
SELECT 'answers/' || "id", json_build_object('question', "heading", 'answer', "answer")::text, 'Published an answer', "publishedAt"
FROM "pats"."Gap" WHERE "publishedAt" IS NOT NULL ORDER BY "publishedAt", "id";

INSERT INTO "pats"."SiteEdit" ("path", "text", "summary", "createdAt")
SELECT 'boundaries/' || "id", "boundary", 'Set a boundary', coalesce("closedAt", "askedAt")
FROM "pats"."Gap" WHERE "boundary" IS NOT NULL AND "status" <> 'open' ORDER BY "id";
