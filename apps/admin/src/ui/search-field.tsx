import { Search } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";

const PAUSE_MS = 250;

interface Props {
  label: string;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

/** Reports what was typed after a pause, and follows `value` when Back or a link changes it. */
export function SearchField({ label, value, onChange }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const pause = useRef(0);
  const reported = useRef<string>(undefined);

  useEffect(() => {
    if (input.current && value !== reported.current) input.current.value = value ?? "";
    reported.current = value;
  }, [value]);
  useEffect(() => () => clearTimeout(pause.current), []);

  function report(): void {
    reported.current = input.current?.value.trim() || undefined;
    onChange(reported.current);
  }

  return (
    <search className="search">
      <Search />
      <input
        ref={input}
        className="input"
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        onChange={() => {
          clearTimeout(pause.current);
          pause.current = setTimeout(report, PAUSE_MS);
        }}
      />
    </search>
  );
}
