import { type DestinationStream, type Logger, pino } from "pino";
import { errorCode } from "@/lib/platform/db/errors";

/** An error's message can quote a query's parameters, so only its name, code and stack frames are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { name: "NonError" };
  const frames = error.stack?.split("\n").filter((line) => /^\s+at /.test(line));
  return { name: error.name, code: errorCode(error), frames };
}

/** Log errors under the key `error`. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino({ level, base: undefined, serializers: { error: describeError } }, destination);
}
