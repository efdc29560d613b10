export { starterFile, starterQuestions, unansweredStarters } from "./starters.ts";
