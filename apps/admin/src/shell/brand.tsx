import type { ReactNode } from "react";
import icon from "../icon.svg";

export function Brand({ owner }: { owner?: string }): ReactNode {
  return (
    <p className="brand">
      <img src={icon} alt="" width={26} height={26} />
      <strong>PATS</strong>
      {owner && <span className="meta">{owner}</span>}
    </p>
  );
}
