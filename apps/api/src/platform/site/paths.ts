import type { Addition } from "@pats/core/site";

// The site is a set of text documents, each named by a path. The config and the notes may also be files.

export const NOTES_FOLDER: string = "knowledge/";
export const ANSWERS_FOLDER: string = "answers/";
/** Each holds one question to decline. */
export const BOUNDARIES_FOLDER: string = "boundaries/";
/** While it exists, the guided set-up is unfinished and visitors see nothing. */
export const SET_UP_PATH: string = "set-up";

export const answerText = ({ question, answer }: Addition): string => JSON.stringify({ question, answer });

export const parseAnswer = (text: string): Addition => JSON.parse(text);
