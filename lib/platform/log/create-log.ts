import { type DestinationStream, type Logger, pino } from "pino";
import { describeError } from "./describe-error";

/** JSON lines. Log errors under the key `error`, and otherwise only ids, counts and fixed words. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  const serializers = { error: describeError, err: describeError };
  return pino({ level, base: undefined, serializers }, destination);
}
