import { parseArgs } from "node:util";
import { SetupError } from "./setup-error";

/** An option with a `value` (its placeholder in the help) takes one; an option without is a switch. */
type Option = { about: string; value?: string };

export type Input = {
  /** As the command declares them. */
  operands: string[];
  values: Record<string, string | undefined>;
  switches: Set<string>;
  /** Whether this is a clone with its sources, as opposed to an installed package. */
  isCheckout: boolean;
};

export type Command = {
  summary: string;
  /** Their names in the help. One in square brackets may be left out. */
  operands?: string[];
  options?: Record<string, Option>;
  /** Needs the sources and the development dependencies. */
  checkoutOnly?: true;
  /** Loaded on use, so that `--help` is instant. `run` reports a failure by throwing a SetupError. */
  load(): Promise<{ run(input: Input): Promise<void> }>;
};

export function usageOf(name: string, command: Command): string {
  return [name, ...(command.operands ?? [])].join(" ");
}

export function readInput(name: string, command: Command, args: string[]): Omit<Input, "isCheckout"> {
  const options = Object.fromEntries(
    Object.entries(command.options ?? {}).map(([key, { value }]) => [
      key,
      { type: value ? "string" : "boolean" } as const,
    ]),
  );
  const { positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const input = { operands: positionals, values: {} as Input["values"], switches: new Set<string>() };
  const see = `see "throughline ${name} --help"`;
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const option = Object.hasOwn(options, token.name) ? options[token.name] : undefined;
    if (!option) throw new SetupError(`There is no option ${token.rawName}: ${see}.`);
    if (option.type === "boolean") {
      if (token.value !== undefined) throw new SetupError(`${token.rawName} takes no value: ${see}.`);
      input.switches.add(token.name);
    } else {
      if (!token.value || token.value.startsWith("--")) throw new SetupError(`${token.rawName} needs a value: ${see}.`);
      input.values[token.name] = token.value;
    }
  }
  const { operands = [] } = command;
  const required = operands.filter((operand) => !operand.startsWith("["));
  if (positionals.length < required.length || positionals.length > operands.length) {
    throw new SetupError(`Usage: throughline ${usageOf(name, command)}`);
  }
  return input;
}
