import { type Command, commandSchema } from "./command";
import type { Choice } from "./surfaces";

/**
 * A button's value is its command. A buyer who edits one gains nothing: every command can be had by
 * typing, and its flow re-reads what it names and checks the owner.
 */
export function choice(label: string, command: Command): Choice {
  return { label, value: JSON.stringify(command) };
}

export function commandOfChoice(value: string): Command {
  try {
    return commandSchema.parse(JSON.parse(value));
  } catch {
    return { type: "stale_input" };
  }
}

export const STARTERS: Choice[] = [
  choice("Browse the shop", { type: "browse" }),
  choice("Track an order", { type: "track_order" }),
  choice("Shipping and returns", { type: "store_question", question: "shipping and returns" }),
  choice("Talk to a person", { type: "request_human" }),
];
