import { keysOf, type Token } from "../../text/index.ts";
import { NAME } from "../persona.ts";

const GREETING = "(?:hi|hello|hey|hiya|howdy|g'day|kia ora|welcome)(?: there)?";
const ONLY_GREETING = new RegExp(`^${GREETING}$`);
const INTRODUCTION = new RegExp(`^((?:${GREETING} , )?)i am (${NAME}(?: \\( \\w+(?:/\\w+)+ \\))? ,) an? `);

export function isGreeting(keys: readonly string[]): boolean {
  return ONLY_GREETING.test(keys.join(" "));
}

/** "Hi, I'm Ana (she/her), a chef" is read as "I'm a chef", so that it does not become "Ana is Ana". */
export function skipIntroduction(tokens: readonly Token[]): readonly Token[] {
  const [, greeting, name] = INTRODUCTION.exec(keysOf(tokens.slice(0, 12)).join(" ")) ?? [];
  if (greeting === undefined || name === undefined) return tokens;
  return tokens.slice(greeting.split(" ").length - 1).toSpliced(2, name.split(" ").length);
}
