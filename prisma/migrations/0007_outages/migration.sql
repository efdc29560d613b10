-- A turn in which every call failed was stored as blocked, though no gate had rejected anything.
UPDATE "pats"."Turn" SET "outcome" = 'timeout', "indexed" = false
WHERE "outcome" = 'blocked'
  AND NOT EXISTS (SELECT FROM "pats"."Attempt" WHERE "turnId" = "Turn"."id" AND "status" = 'rejected');
