-- CreateTable
CREATE TABLE "pats"."Brief" (
    "id" UUID NOT NULL,
    "token" TEXT NOT NULL,
    "conversationId" UUID NOT NULL,
    "turnId" UUID NOT NULL,
    "role" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "revoked" BOOLEAN NOT NULL DEFAULT false,
    "opens" INTEGER NOT NULL DEFAULT 0,
    "lastOpenedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Brief_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "pats"."PostingTerm" (
    "conversationId" UUID NOT NULL,
    "role" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "term" TEXT NOT NULL,
    "requirement" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "dismissedAt" TIMESTAMPTZ(3),

    CONSTRAINT "PostingTerm_pkey" PRIMARY KEY ("conversationId","role","key")
);

-- CreateIndex
CREATE UNIQUE INDEX "Brief_token_key" ON "pats"."Brief"("token");

-- CreateIndex
CREATE INDEX "Brief_createdAt_id_idx" ON "pats"."Brief"("createdAt", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Brief_conversationId_turnId_key" ON "pats"."Brief"("conversationId", "turnId");

-- CreateIndex
CREATE INDEX "PostingTerm_key_createdAt_idx" ON "pats"."PostingTerm"("key", "createdAt");

-- AddForeignKey
ALTER TABLE "pats"."Brief" ADD CONSTRAINT "Brief_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "pats"."Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pats"."PostingTerm" ADD CONSTRAINT "PostingTerm_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "pats"."Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;
