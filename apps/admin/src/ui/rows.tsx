// biome-ignore-all lint/suspicious/noArrayIndexKey: the rows are controlled, and have nothing but their place to go by
import "./rows.css";
import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";

interface Props<Row> {
  /** What one row is, such as "link". */
  noun: string;
  rows: readonly Row[];
  blank: Row;
  onChange: (rows: Row[]) => void;
  children: (row: Row, change: (part: Partial<Row>) => void) => ReactNode;
}

/** A list of small forms, which the owner adds to and removes from. */
export function Rows<Row>({ noun, rows, blank, onChange, children }: Props<Row>): ReactNode {
  return (
    <>
      {rows.map((row, n) => (
        <div key={n} className="form-row">
          <div className="stack">{children(row, (part) => onChange(rows.with(n, { ...row, ...part })))}</div>
          <Button
            look="quiet"
            icon={X}
            aria-label={`Remove ${noun} ${n + 1}`}
            onClick={() => onChange(rows.toSpliced(n, 1))}
          />
        </div>
      ))}
      <Button icon={Plus} onClick={() => onChange([...rows, blank])}>
        Add a {noun}
      </Button>
    </>
  );
}
