import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";

export interface Moves {
  back: () => void;
  next: () => void;
}

export function StepActions({
  back,
  fault,
  children,
}: {
  back?: () => void;
  fault?: string | null;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      {fault && <Notice tone="bad" title={fault} />}
      <div className="cluster guide-actions">
        {back && (
          <Button look="quiet" icon={ChevronLeft} onClick={back}>
            Back
          </Button>
        )}
        {children}
      </div>
    </>
  );
}
