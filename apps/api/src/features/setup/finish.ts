import { promptFaults, type Site } from "@pats/core/site";
import { starterFile, starterQuestions, unansweredStarters } from "@pats/core/starters";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import { SET_UP_PATH } from "../../platform/site/paths.ts";
import { changeConfig } from "../settings/change-config.ts";

const SUGGESTIONS = 4;
const THIS_MACHINE = /^(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

/** Questions that the notes answer, on different subjects. */
function suggestions(site: Site): string[] {
  const { owner } = site.config;
  const open = unansweredStarters(site);
  const answered = starterQuestions(owner).filter(
    (question) => !open.includes(question) && promptFaults([{ questions: [question] }]).length === 0,
  );
  const firsts = answered.filter(
    (question, n) => answered.findIndex((other) => starterFile(other, owner) === starterFile(question, owner)) === n,
  );
  return [...new Set([...firsts, ...answered])].slice(0, SUGGESTIONS);
}

/** Opens the chat to visitors. `origin` is where the owner's browser reached this server. */
export async function finishSetUp(app: App, origin: string | undefined): Promise<void> {
  await app.site.refresh();
  if (app.site.state.ready) return;
  if (app.site.state.faults.length > 0) throw new Refusal("bad-input", app.site.state.faults.join("\n"));
  const site = app.site.current;
  const questions = site.config.prompts.length > 0 ? [] : suggestions(site);
  const isPublic = !THIS_MACHINE.test(URL.parse(origin ?? "")?.hostname ?? "localhost");
  const { change } = changeConfig(app, {
    ...(questions.length > 0 && { prompts: [{ audience: "Recruiter", questions }] }),
    ...(isPublic && !site.config.publicUrl && { publicUrl: origin }),
  });
  await app.site.save([change, { path: SET_UP_PATH, text: null }], "Finished set-up");
}
