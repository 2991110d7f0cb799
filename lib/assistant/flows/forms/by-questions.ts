import type { CommandFlow, Flow, Step } from "@/lib/assistant/flows/flow";
import { askForField, fieldTooLong } from "@/lib/assistant/replies/forms";
import type { Command, CommandOf } from "@/lib/core/vocabulary/command";
import { commandOfForm } from "@/lib/core/vocabulary/forms";
import { set } from "@/lib/core/vocabulary/patches";
import type { State } from "@/lib/core/vocabulary/state";
import type { SurfaceOf } from "@/lib/core/vocabulary/surfaces";

type Filling = CommandOf<"fill_form">;

const FIELD_CHARACTERS = 200;

function fillingOf({ question }: State): Filling | null {
  return question?.fill?.command.type === "fill_form" ? question.fill.command : null;
}

function askNext({ form, asks, values }: Omit<Filling, "type">): Step {
  const [ask] = asks;
  if (!ask) return { next: [commandOfForm(form, values)] };
  const { field, label, expects } = ask;
  const now = values[field];
  const fill = { command: { type: "fill_form" as const, form, asks, values }, field: "typed", expects };
  return {
    say: [askForField({ field, label, now })],
    patches: [set("question", { topic: "form_field", fill, yes: now ? { type: "keep_field", field } : undefined })],
  };
}

/** Asks for what is missing or wrong. A form with nothing of either is open for changes, so all of it is gone through. */
export const askByQuestions: Flow<SurfaceOf<"form">> = async (
  { name: form, fields, values: shown, errors },
  { state },
) => {
  const earlier = fillingOf(state);
  const right = Object.entries(shown).filter(([field, value]) => value && !errors[field]);
  const values = {
    ...(earlier?.form === form && Object.keys(errors).length === 0 && earlier.values),
    ...Object.fromEntries(right),
  };
  const open = fields.filter(({ name, required }) => !values[name] && (required || errors[name]));
  const asks = (open.length > 0 ? open : fields.filter(({ name }) => values[name])).map(({ name, label, type }) => ({
    field: name,
    label,
    expects: type === "email" ? ("email" as const) : ("text" as const),
  }));
  return askNext({ form, asks, values });
};

const fillForm: CommandFlow<"fill_form"> = async ({ form, asks, values, typed = "" }) => {
  const [ask, ...rest] = asks;
  if (ask && typed.length > FIELD_CHARACTERS) {
    const again = askNext({ form, asks, values });
    return { ...again, say: [fieldTooLong(FIELD_CHARACTERS), ...(again.say ?? [])], failure: "invalid_input" };
  }
  return askNext({ form, asks: rest, values: ask ? { ...values, [ask.field]: typed } : values });
};

const keepField: CommandFlow<"keep_field"> = async ({ field }, { state }) => {
  const filling = fillingOf(state);
  return filling?.asks[0]?.field === field
    ? askNext({ ...filling, asks: filling.asks.slice(1) })
    : { next: [{ type: "stale_input" }] };
};

/** A whole address typed halfway through the questions keeps the answers given so far. */
export function withAnswersSoFar(command: Command, state: State): Command {
  const filling = fillingOf(state);
  if (command.type !== "give_address" || !filling) return command;
  const { name, email, country } = filling.values;
  const known = Object.entries({ name, email, country }).filter(([, value]) => value);
  return { ...command, address: { ...Object.fromEntries(known), ...command.address } };
}

export const FORM_FLOWS = { fill_form: fillForm, keep_field: keepField };
