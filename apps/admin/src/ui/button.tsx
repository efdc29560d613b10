import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

interface Props extends ComponentProps<"button"> {
  look?: "primary" | "quiet" | "danger";
  icon?: LucideIcon;
  busy?: boolean;
}

/** While busy or disabled it ignores presses but keeps the keyboard's focus, which a disabled button would drop. */
export function Button({ look, icon: Icon, busy, disabled, onClick, children, ...rest }: Props): ReactNode {
  const inert = busy || disabled;
  return (
    <button
      type="button"
      {...rest}
      className={`button ${look ?? ""}`}
      aria-disabled={inert || undefined}
      onClick={inert ? (event) => event.preventDefault() : onClick}
    >
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}
