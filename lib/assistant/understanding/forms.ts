import { type Command, commandSchema } from "@/lib/core/vocabulary/command";

type Values = Record<string, string>;

/** The command that each form stands for. */
const FORMS: Record<string, (values: Values) => unknown> = {
  address: (address) => ({ type: "give_address", address }),
};

export function commandOfForm(name: string, values: Values): Command {
  const command = Object.hasOwn(FORMS, name) ? FORMS[name]?.(values) : null;
  return commandSchema.safeParse(command).data ?? { type: "stale_input" };
}
