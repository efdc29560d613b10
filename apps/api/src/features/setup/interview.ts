import type { FieldFaults, InterviewQuestion } from "@pats/client/contract";
import { previewNote, REQUIRED_FILES, type RequiredFile } from "@pats/core/notes";
import { answerToMarkdown, type Site } from "@pats/core/site";
import { starterFile, starterQuestions, unansweredStarters } from "@pats/core/starters";
import type { App } from "../../platform/app.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import type { Change } from "../../platform/site/live-site.ts";
import { notePath } from "../notes/edit-note.ts";

/** How many of each file's open questions are in the short interview. Recruiters ask about terms more than anything. */
const askedFirst = (file: string | undefined): number => (file === "faq.md" ? 3 : 1);

const headingOf = (question: string): string => answerToMarkdown({ question, answer: "" }).trim();
const sectionsOf = (text: string): string[] => text.split(/^(?=## )/m).map((section) => section.trim());
const isAnswerTo = (question: string, section: string): boolean => section.startsWith(`${headingOf(question)}\n`);

/** Private, so a file whose questions were all skipped passes the build and shows visitors nothing. */
const placeholder = ({ holds }: RequiredFile): string => `Replace this line with ${holds}. <!-- private -->`;

function readFile(app: App, { name, title }: RequiredFile): Change & { text: string } {
  const { path, text, version } = app.site.read(notePath(app, name));
  return { path, version, text: text ?? `# ${title}\n` };
}

function questionsFor({ name }: RequiredFile, { config: { owner } }: Site): string[] {
  return starterQuestions(owner).filter((question) => starterFile(question, owner) === name);
}

export function readInterview(app: App): InterviewQuestion[] {
  const open = unansweredStarters(app.site.current);
  return REQUIRED_FILES.flatMap((file) => {
    const sections = sectionsOf(readFile(app, file).text);
    return questionsFor(file, app.site.current)
      .map((question) => {
        const section = sections.find((each) => isAnswerTo(question, each)) ?? "";
        return { question, answer: section.slice(headingOf(question).length).trim() };
      })
      .filter(({ question, answer }) => answer || open.includes(question))
      .map((each, n) => ({ ...each, first: each.answer !== "" || n < askedFirst(file.name) }));
  });
}

function withAnswers(app: App, file: RequiredFile, answers: Readonly<Record<string, string>>): Change {
  const present = readFile(app, file);
  const asked = questionsFor(file, app.site.current).filter((question) => Object.hasOwn(answers, question));
  const kept = sectionsOf(present.text.replace(placeholder(file), "")).filter(
    (section) => !asked.some((question) => isAnswerTo(question, section)),
  );
  const added = asked.flatMap((question) =>
    answers[question] ? answerToMarkdown({ question, answer: answers[question] }).trim() : [],
  );
  const text = [...kept, ...added].join("\n\n");
  return { ...present, text: text === `# ${file.title}` ? `${text}\n\n${placeholder(file)}\n` : `${text}\n` };
}

/** Gives each of the five files its text. An answer that visitors could not be shown is sent back, with the reason. */
export async function saveInterview(app: App, answers: Readonly<Record<string, string>>): Promise<FieldFaults> {
  await app.site.refresh();
  const faults = Object.entries(answers).flatMap(([question, answer]) => {
    const file = { name: "faq.md", text: answerToMarkdown({ question, answer }) };
    return previewNote(file, app.site.current.policy).withheld.map(({ reason }) => [question, reason]);
  });
  if (faults.length > 0) return { faults: Object.fromEntries(faults) };
  const changes = REQUIRED_FILES.map((file) => withAnswers(app, file, answers));
  if (app.site.preview(changes).site.manifest.passages.length === 0) {
    throw new Refusal(
      "bad-input",
      "Your chat would have nothing to say. Answer a question, or go back and add your CV.",
    );
  }
  await app.site.save(changes, "Answered the interview");
  return { faults: {} };
}
