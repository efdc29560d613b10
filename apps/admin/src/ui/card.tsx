import type { ReactNode } from "react";

interface Props {
  title: string;
  hint?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function Card({ title, hint, action, children }: Props): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <div className="card-header">
        <div>
          <h2>{title}</h2>
          {hint && <p className="meta">{hint}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}
