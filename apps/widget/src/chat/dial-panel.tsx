import { DIAL_STOPS, type DialStop } from "@pats/core/turn";
import type { ReactNode } from "react";
import { Icon } from "./icon.tsx";
import type { Dials, MoveDial } from "./use-dials.ts";

const HUMOR = ["clinical", "warm", "playful", "dry", "max sarcasm"];
const CONCISENESS = ["narrative", "detailed", "balanced", "brief", "one line"];

interface DialProps {
  name: string;
  value: DialStop;
  /** Both are absent for the dial that does not move. */
  words?: string[];
  onMove?: (stop: DialStop) => void;
}

function Dial({ name, value, words, onMove }: DialProps): ReactNode {
  return (
    <div className="dial" role="radiogroup" aria-label={name}>
      <span>{name}</span>
      <span className="stops">
        {DIAL_STOPS.map((stop, index) => (
          <label key={stop}>
            <input
              type="radio"
              name={name}
              aria-label={words ? `${stop}, ${words[index]}` : `${stop}`}
              checked={stop === value}
              disabled={!onMove}
              onChange={() => onMove?.(stop)}
            />
            {stop}
          </label>
        ))}
      </span>
      <span className="reading">
        {!words && <Icon name="lock" />}
        {words ? words[DIAL_STOPS.indexOf(value)] : "locked"}
      </span>
    </div>
  );
}

export function DialPanel({ dials, onMove }: { dials: Dials; onMove: MoveDial }): ReactNode {
  return (
    <div className="dials">
      <Dial name="Honesty" value={100} />
      <Dial name="Humor" value={dials.humor} words={HUMOR} onMove={(stop) => onMove("humor", stop)} />
      <Dial
        name="Conciseness"
        value={dials.conciseness}
        words={CONCISENESS}
        onMove={(stop) => onMove("conciseness", stop)}
      />
    </div>
  );
}
