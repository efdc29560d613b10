import { type ReactNode, useState } from "react";
import { Icon } from "./icon.tsx";
import { type Dials, STOPS, type Stop } from "./use-dials.ts";

const HUMOR = ["clinical", "warm", "playful", "dry", "max sarcasm"];
const CONCISENESS = ["narrative", "detailed", "balanced", "brief", "one line"];

interface DialProps {
  name: string;
  value: Stop;
  /** Both are absent for the dial that does not move. */
  words?: string[];
  onMove?: (stop: Stop) => void;
}

function Dial({ name, value, words, onMove }: DialProps): ReactNode {
  return (
    <div className="dial" role="radiogroup" aria-label={name}>
      <span>{name}</span>
      <span className="stops">
        {STOPS.map((stop, index) => (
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
        {words ? words[STOPS.indexOf(value)] : "locked"}
      </span>
    </div>
  );
}

interface Props extends Dials {
  /** Holds until the visitor opens or closes the panel themselves. */
  suggestOpen: boolean;
  onMove(dial: keyof Dials, stop: Stop): void;
}

export function DialPanel({ humor, conciseness, suggestOpen, onMove }: Props): ReactNode {
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? suggestOpen;
  return (
    <div className="dials">
      <button type="button" aria-expanded={open} onClick={() => setChosen(!open)}>
        {open ? (
          "Dials"
        ) : (
          <>
            <span>
              Honesty <b>100</b>
            </span>{" "}
            <span>
              Humor <b>{humor}</b>
            </span>{" "}
            <span>
              Conciseness <b>{conciseness}</b>
            </span>
          </>
        )}
        <Icon name="up" />
      </button>
      {open && (
        <div>
          <Dial name="Honesty" value={100} />
          <Dial name="Humor" value={humor} words={HUMOR} onMove={(stop) => onMove("humor", stop)} />
          <Dial
            name="Conciseness"
            value={conciseness}
            words={CONCISENESS}
            onMove={(stop) => onMove("conciseness", stop)}
          />
        </div>
      )}
    </div>
  );
}
