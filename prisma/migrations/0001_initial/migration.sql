-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "pats";

-- CreateTable
CREATE TABLE "pats"."Conversation" (
    "id" UUID NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "lastSeenAt" TIMESTAMPTZ(3) NOT NULL,
    "asked" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Conversation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "pats"."Turn" (
    "id" UUID NOT NULL,
    "conversationId" UUID NOT NULL,
    "requestId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "question" TEXT NOT NULL,
    "answer" TEXT NOT NULL,
    "citations" JSONB NOT NULL,
    "coverage" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "memory" JSONB NOT NULL,
    "cached" BOOLEAN NOT NULL,
    "latencyMs" INTEGER NOT NULL,
    "costUsd" DOUBLE PRECISION NOT NULL,
    "digested" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Turn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "pats"."Attempt" (
    "turnId" UUID NOT NULL,
    "provider" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "status" TEXT NOT NULL,
    "won" BOOLEAN NOT NULL,
    "fault" TEXT,
    "gates" TEXT[],
    "blocked" JSONB,
    "proved" INTEGER NOT NULL,
    "quoted" INTEGER NOT NULL,
    "latencyMs" INTEGER NOT NULL,
    "costUsd" DOUBLE PRECISION NOT NULL,
    "inputTokens" INTEGER NOT NULL,
    "cachedTokens" INTEGER NOT NULL,
    "outputTokens" INTEGER NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("turnId","provider")
);

-- CreateTable
CREATE TABLE "pats"."GapAsk" (
    "id" BIGSERIAL NOT NULL,
    "turnId" UUID,
    "conversationId" UUID NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "question" TEXT NOT NULL,
    "gapId" TEXT,

    CONSTRAINT "GapAsk_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "pats"."Counter" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Counter_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "pats"."Spend" (
    "day" DATE NOT NULL,
    "usd" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Spend_pkey" PRIMARY KEY ("day")
);

-- CreateTable
CREATE TABLE "pats"."Credential" (
    "hash" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3),

    CONSTRAINT "Credential_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "pats"."Session" (
    "tokenHash" TEXT NOT NULL,
    "credentialHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "pats"."Gap" (
    "id" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'open',
    "conversations" INTEGER NOT NULL DEFAULT 0,
    "askedAt" TIMESTAMPTZ(3) NOT NULL,
    "closedAt" TIMESTAMPTZ(3),
    "reopened" BOOLEAN NOT NULL DEFAULT false,
    "starter" TEXT,
    "boundary" TEXT,
    "heading" TEXT,
    "answer" TEXT,
    "publishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Gap_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "pats"."Tally" (
    "day" DATE NOT NULL,
    "provider" TEXT NOT NULL,
    "metric" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "Tally_pkey" PRIMARY KEY ("day","provider","metric")
);

-- CreateTable
CREATE TABLE "pats"."ConversationIndex" (
    "id" UUID NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "outcomes" TEXT[],
    "words" tsvector NOT NULL,

    CONSTRAINT "ConversationIndex_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "pats"."Rejection" (
    "turnId" UUID NOT NULL,
    "provider" TEXT NOT NULL,
    "gate" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Rejection_pkey" PRIMARY KEY ("turnId","provider","gate")
);

-- CreateTable
CREATE TABLE "pats"."LastCall" (
    "provider" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "fault" TEXT,

    CONSTRAINT "LastCall_pkey" PRIMARY KEY ("provider")
);

-- CreateTable
CREATE TABLE "pats"."Lead" (
    "id" UUID NOT NULL,
    "conversationId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "reasons" TEXT[],
    "contacts" TEXT[],
    "messages" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "status" TEXT NOT NULL DEFAULT 'new',
    "sentAt" TIMESTAMPTZ(3),
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "claimedUntil" TIMESTAMPTZ(3),
    "fault" TEXT,
    "retryAt" TIMESTAMPTZ(3),

    CONSTRAINT "Lead_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "pats"."Setting" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE UNIQUE INDEX "Conversation_tokenHash_key" ON "pats"."Conversation"("tokenHash");

-- CreateIndex
CREATE INDEX "Conversation_createdAt_idx" ON "pats"."Conversation"("createdAt");

-- CreateIndex
CREATE INDEX "Turn_digested_createdAt_idx" ON "pats"."Turn"("digested", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Turn_conversationId_requestId_key" ON "pats"."Turn"("conversationId", "requestId");

-- CreateIndex
CREATE INDEX "GapAsk_turnId_idx" ON "pats"."GapAsk"("turnId");

-- CreateIndex
CREATE INDEX "GapAsk_conversationId_gapId_idx" ON "pats"."GapAsk"("conversationId", "gapId");

-- CreateIndex
CREATE INDEX "GapAsk_gapId_createdAt_id_idx" ON "pats"."GapAsk"("gapId", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Gap_status_conversations_askedAt_id_idx" ON "pats"."Gap"("status", "conversations", "askedAt", "id");

-- CreateIndex
CREATE INDEX "Gap_publishedAt_idx" ON "pats"."Gap"("publishedAt");

-- CreateIndex
CREATE INDEX "ConversationIndex_createdAt_id_idx" ON "pats"."ConversationIndex"("createdAt", "id");

-- CreateIndex
CREATE INDEX "ConversationIndex_outcomes_idx" ON "pats"."ConversationIndex" USING GIN ("outcomes");

-- CreateIndex
CREATE INDEX "ConversationIndex_words_idx" ON "pats"."ConversationIndex" USING GIN ("words");

-- CreateIndex
CREATE INDEX "Rejection_gate_createdAt_turnId_provider_idx" ON "pats"."Rejection"("gate", "createdAt", "turnId", "provider");

-- CreateIndex
CREATE UNIQUE INDEX "Lead_conversationId_key" ON "pats"."Lead"("conversationId");

-- CreateIndex
CREATE INDEX "Lead_createdAt_id_idx" ON "pats"."Lead"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Lead_status_createdAt_id_idx" ON "pats"."Lead"("status", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Lead_sentAt_idx" ON "pats"."Lead"("sentAt");

-- AddForeignKey
ALTER TABLE "pats"."Turn" ADD CONSTRAINT "Turn_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "pats"."Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pats"."Attempt" ADD CONSTRAINT "Attempt_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "pats"."Turn"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pats"."GapAsk" ADD CONSTRAINT "GapAsk_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "pats"."Turn"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pats"."GapAsk" ADD CONSTRAINT "GapAsk_gapId_fkey" FOREIGN KEY ("gapId") REFERENCES "pats"."Gap"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pats"."Session" ADD CONSTRAINT "Session_credentialHash_fkey" FOREIGN KEY ("credentialHash") REFERENCES "pats"."Credential"("hash") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pats"."ConversationIndex" ADD CONSTRAINT "ConversationIndex_id_fkey" FOREIGN KEY ("id") REFERENCES "pats"."Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pats"."Rejection" ADD CONSTRAINT "Rejection_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "pats"."Turn"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pats"."Lead" ADD CONSTRAINT "Lead_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "pats"."Conversation"("id") ON DELETE SET NULL ON UPDATE CASCADE;
