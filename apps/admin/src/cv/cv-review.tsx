// biome-ignore-all lint/suspicious/noArrayIndexKey: the parts are controlled, and never change places
import { type Cv, type Doubt, settleDoubt } from "@pats/import/cv";
import { Fragment, type ReactNode } from "react";
import { plural } from "../format.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Disclosure } from "../ui/disclosure.tsx";
import { LinesField, TextField } from "../ui/field.tsx";
import { BLANK_ENTRY, CvPart, Entries, entryName } from "./cv-part.tsx";

interface Props {
  cv: Cv;
  onChange: (cv: Cv) => void;
}

function Doubts({ cv, onChange }: Props): ReactNode {
  if (cv.doubts.length === 0) return null;
  const jobsFor = ({ candidates }: Doubt): number[] =>
    [...new Set([...candidates, ...cv.jobs.keys()])].filter((n) => cv.jobs[n] && cv.jobs[n] !== BLANK_ENTRY);
  return (
    <Card
      title="Which job is this from?"
      hint="The layout did not make it clear. Any that you skip are kept under no job."
    >
      <ul>
        {cv.doubts.map((doubt, place) => (
          <li key={`${cv.doubts.length} ${place}`} className="row cv-part">
            <p>{doubt.text}</p>
            <div className="cluster">
              <select
                className="input"
                aria-label={`The job for: ${doubt.text}`}
                value=""
                onChange={(event) => onChange(settleDoubt(cv, doubt, Number(event.target.value)))}
              >
                <option value="">Choose a job</option>
                {jobsFor(doubt).map((n) => (
                  <option key={n} value={n}>
                    {entryName(cv.jobs[n] ?? BLANK_ENTRY)}
                  </option>
                ))}
              </select>
              <Button look="quiet" onClick={() => onChange({ ...cv, doubts: cv.doubts.toSpliced(place, 1) })}>
                Leave it out
              </Button>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Rest({ cv, onChange }: Props): ReactNode {
  return (
    <Card title="The rest">
      <ul>
        <CvPart title="About you" detail={[cv.headline, cv.town].filter(Boolean).join(" · ")} lines={cv.summary}>
          <div className="field-row">
            <TextField label="What you do" value={cv.headline} onChange={(headline) => onChange({ ...cv, headline })} />
            <TextField label="Town" value={cv.town} onChange={(town) => onChange({ ...cv, town })} />
          </div>
          <LinesField label="Summary" value={cv.summary} onChange={(summary) => onChange({ ...cv, summary })} />
        </CvPart>
        {cv.sections.map((section, n) => {
          const change = (part: Partial<typeof section>): void =>
            onChange({ ...cv, sections: cv.sections.with(n, { ...section, ...part }) });
          return (
            <Fragment key={`${cv.sections.length} ${n}`}>
              <CvPart
                title={section.heading || "More"}
                lines={section.lines}
                onRemove={() => onChange({ ...cv, sections: cv.sections.toSpliced(n, 1) })}
              >
                <TextField label="Heading" value={section.heading} onChange={(heading) => change({ heading })} />
                <LinesField label="One point a line" value={section.lines} onChange={(lines) => change({ lines })} />
              </CvPart>
              <Entries entries={section.entries ?? []} onChange={(entries) => change({ entries })} />
            </Fragment>
          );
        })}
      </ul>
    </Card>
  );
}

export function CvReview({ cv, onChange }: Props): ReactNode {
  return (
    <>
      <Doubts cv={cv} onChange={onChange} />
      <Card
        title={cv.jobs.length > 0 ? "These are your jobs. Is that right?" : "No jobs were found"}
        hint="Check that each point is under the right employer. Nothing is public until you accept it."
      >
        <ul>
          <Entries noun="job" entries={cv.jobs} onChange={(jobs) => onChange({ ...cv, jobs })} />
        </ul>
      </Card>
      <Card title="Education">
        <ul>
          <Entries noun="course" entries={cv.education} onChange={(education) => onChange({ ...cv, education })} />
        </ul>
      </Card>
      <Rest cv={cv} onChange={onChange} />
      {cv.leftOut.length > 0 && (
        <div className="card">
          <Disclosure open summary={<strong>Left out: {plural(cv.leftOut.length, "line")}</strong>}>
            <ul className="stack tight">
              {cv.leftOut.map(({ text, reason }, n) => (
                <li key={n}>
                  <p>{text}</p>
                  <p className="meta">{reason}</p>
                </li>
              ))}
            </ul>
          </Disclosure>
        </div>
      )}
    </>
  );
}
