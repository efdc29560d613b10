import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { toastError } from "../ui/toasts.tsx";
import { Lines } from "./lines.tsx";

const CHOICES = { file: "Keep the file's", console: "Keep the console's", both: "Keep both" };

/** What was changed both here and by hand, in one document or in all. */
export function Clashes({ path: only }: { path?: string }): ReactNode {
  const clashes = useQuery(trpc.admin.edits.clashes.queryOptions()).data ?? [];
  const settle = useMutation(trpc.admin.edits.settle.mutationOptions({ onError: toastError }));
  return clashes
    .filter(({ path }) => !only || path === only)
    .map(({ path, message, version, inFile, inConsole, choices }) => (
      <Card key={path} title="Which version is right?" hint={message}>
        <div className="card-body stack">
          <div className="columns">
            <Lines label="In the file" tone="warn" lines={inFile} />
            <Lines label="In the console" tone="info" lines={inConsole} />
          </div>
          <div className="cluster">
            {choices.map((keep) => (
              <Button key={keep} disabled={settle.isPending} onClick={() => settle.mutate({ path, version, keep })}>
                {CHOICES[keep]}
              </Button>
            ))}
          </div>
        </div>
      </Card>
    ));
}
