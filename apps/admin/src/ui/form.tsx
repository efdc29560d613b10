import type { ReactNode } from "react";

export function Form({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }): ReactNode {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

/** Call it once a form's faults have been set, to take the owner to the first. */
export function showFirstFault(): void {
  setTimeout(() => document.querySelector("main .fault")?.scrollIntoView({ block: "center" }), 50);
}
