import type { GapDetail } from "@pats/client/contract";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Card } from "../ui/card.tsx";
import { AskContext } from "./gap-asks.tsx";

const TITLES = { unhelpful: "A visitor marked this reply as not helpful", corrected: "The reply to correct" };

export function FlaggedReply({ gap: { flag, flagged, status } }: { gap: GapDetail }): ReactNode {
  if (!flag || !flagged || status !== "open") return null;
  const hint = (
    <>
      Write a better answer below. If a note is wrong, <Link to="/notes">edit that note</Link> too, or it may still be
      quoted.
    </>
  );
  return (
    <Card title={TITLES[flag]} hint={hint}>
      <div className="card-body">
        <AskContext {...flagged} />
      </div>
    </Card>
  );
}
