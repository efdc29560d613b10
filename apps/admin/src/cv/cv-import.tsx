import "./cv.css";
import type { Cv } from "@pats/import/cv";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { messageOf, trpc } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { toast } from "../ui/toasts.tsx";
import { CvReview } from "./cv-review.tsx";
import { CvUpload } from "./cv-upload.tsx";

const EDITED = "You have edited cv.md since the last import. Replace it? Your version stays in the history.";

/** From a file to notes. `children` are shown until a file has been read. */
export function CvImport({ onDone, children }: { onDone: () => void; children?: ReactNode }): ReactNode {
  const [cv, setCv] = useState<Cv>();
  const accepting = useMutation(
    trpc.admin.notes.acceptCv.mutationOptions({
      onSuccess({ saved, state }): void {
        if (state === "same") toast("You have imported this CV already, so nothing was changed.");
        if (saved || state === "same") onDone();
      },
    }),
  );
  if (!cv) {
    return (
      <>
        <CvUpload onRead={setCv} />
        {children}
      </>
    );
  }
  const replace = accepting.data?.state === "edited";
  const fault = accepting.error ? messageOf(accepting.error) : replace && EDITED;
  return (
    <>
      <CvReview cv={cv} onChange={setCv} />
      <div className="card save-bar">
        <p className={fault ? "fault" : "soft wide-only"} role="status">
          {fault || "You can edit all of this later."}
        </p>
        <Button
          look="quiet"
          onClick={() => {
            setCv(undefined);
            accepting.reset();
          }}
        >
          Another file
        </Button>
        <Button
          look={replace ? "danger" : "primary"}
          busy={accepting.isPending}
          onClick={() => accepting.mutate({ cv, replace })}
        >
          {replace ? "Replace my edits" : "Yes, add it"}
        </Button>
      </div>
    </>
  );
}
