import type { ReactNode } from "react";

const PATHS = {
  close: "M5 5l10 10M15 5L5 15",
  fresh: "M9 4H4v12h12v-5M8 12l.6-2.8L14.8 3 17 5.2l-6.2 6.2z",
  widen: "M12 4h4v4M8 16H4v-4M16 4l-4.5 4.5M4 16l4.5-4.5",
  send: "M10 16V4M5 9l5-5 5 5",
  next: "M4 10h12M11 5l5 5-5 5",
  up: "M6 12l4-4 4 4",
  check: "M4.5 10.5l3.5 3.5 7.5-8",
  copy: "M7 7h9v9H7zM13 4H4v9",
  lock: "M5 9h10v7H5zM7 9V7a3 3 0 0 1 6 0v2",
  mail: "M3 5h14v10H3zM3 6l7 5 7-5",
  link: "M7 13l7-7M8 6h6v6",
  posting: "M5 3h7l3 3v11H5zM8 10h4M8 13h4",
};

export function Icon({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
