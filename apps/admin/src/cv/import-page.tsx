import { useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Page } from "../ui/page.tsx";
import { CvImport } from "./cv-import.tsx";

export function ImportPage(): ReactNode {
  const navigate = useNavigate();
  return (
    <Page
      title="Import a CV"
      lead="You check what was read, and then it becomes the file cv.md in your notes."
      parent={{ label: "Notes", to: "/notes" }}
    >
      <div className="stack prose">
        <CvImport onDone={() => void navigate({ to: "/notes" })} />
      </div>
    </Page>
  );
}
