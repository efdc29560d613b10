import type { Reply } from "@pats/client";
import { parseAnswer } from "@pats/client";

export const isPosting = ({ answer }: Reply): boolean => parseAnswer(answer).some(({ kind }) => kind === "requirement");
