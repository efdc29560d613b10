export { nextQuestions, starterFile, starterQuestions, unansweredStarters } from "./starters.ts";
