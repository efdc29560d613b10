import "./door.css";
import type { ReactNode } from "react";
import { Brand } from "../shell/brand.tsx";

/** The frame around everything that a stranger can see. */
export function Door({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="door">
      <Brand />
      <div className="card stack">{children}</div>
    </main>
  );
}
