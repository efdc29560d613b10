import "./setup.css";
import type { SetUpStatus } from "@pats/client/contract";
import { useQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { keysOf, SET_UP_STEPS } from "../labels.ts";
import { Brand } from "../shell/brand.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { InterviewStep } from "./interview-step.tsx";
import { CvStep, InstallStep, KeysStep, TryStep, YouStep } from "./steps.tsx";

type Step = keyof typeof SET_UP_STEPS;

const STEPS = keysOf(SET_UP_STEPS);

/** The steps that can be taken now. Each needs what the ones before it saved. */
function openSteps({ stage, hasNotes }: SetUpStatus): Step[] {
  if (stage === "blank") return ["you"];
  if (stage !== "started") return ["install"];
  return STEPS.slice(0, STEPS.indexOf(hasNotes ? "install" : "keys"));
}

function resumeAt({ stage, hasCv, hasNotes }: SetUpStatus): Step {
  if (stage !== "started") return stage === "blank" ? "you" : "install";
  if (hasNotes) return "try";
  return hasCv ? "questions" : "cv";
}

function Steps({ status }: { status: SetUpStatus }): ReactNode {
  const asked = useSearch({ from: "/start" }).step;
  const navigate = useNavigate({ from: "/start" });
  const open = openSteps(status);
  const step = asked && open.includes(asked) ? asked : resumeAt(status);
  const go = (by: number) => (): void => void navigate({ search: { step: STEPS[STEPS.indexOf(step) + by] } });
  const moves = { back: go(-1), next: go(1) };

  return (
    <>
      <nav aria-label="Set-up">
        <ol className="guide-steps">
          {STEPS.map((each) => (
            <li key={each}>
              {each !== step && open.includes(each) ? (
                <Link to="/start" search={{ step: each }}>
                  {SET_UP_STEPS[each].label}
                </Link>
              ) : (
                <span aria-current={each === step ? "step" : undefined}>{SET_UP_STEPS[each].label}</span>
              )}
            </li>
          ))}
        </ol>
      </nav>
      {step === "you" && <YouStep {...moves} />}
      {step === "cv" && <CvStep {...moves} hasCv={status.hasCv} />}
      {step === "questions" && <InterviewStep {...moves} />}
      {step === "keys" && <KeysStep {...moves} />}
      {step === "try" && <TryStep {...moves} />}
      {step === "install" && <InstallStep />}
    </>
  );
}

/** From a blank site to a live chat. Each step saves as it goes, so the owner can stop and come back. */
export function Guide(): ReactNode {
  const query = useQuery(trpc.admin.setup.status.queryOptions());
  return (
    <main className="guide">
      <Brand owner="Set-up" />
      <Loaded query={query}>{(status) => <Steps status={status} />}</Loaded>
    </main>
  );
}
