import { type DestinationStream, type Logger, pino } from "pino";

/** An error's message can quote a visitor or a key, so only its kind and its stack frames are logged. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack?.split("\n").slice(error.message.split("\n").length);
  return {
    type: error.constructor.name,
    code: "code" in error ? error.code : undefined,
    frames: frames?.map((frame) => frame.trim()),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

/** One JSON object a line. Pass errors as `err`. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino({ level, base: { pid: process.pid }, serializers: { err: describeError } }, destination);
}
