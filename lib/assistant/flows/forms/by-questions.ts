import type { CommandFlow, Flow, Step } from "@/lib/assistant/flows/flow";
import { askForField, fieldTooLong } from "@/lib/assistant/replies/forms";
import type { Command, CommandOf } from "@/lib/core/vocabulary/command";
import { commandOfForm } from "@/lib/core/vocabulary/forms";
import { set } from "@/lib/core/vocabulary/patches";
import type { State } from "@/lib/core/vocabulary/state";
import type { FormField, SurfaceOf } from "@/lib/core/vocabulary/surfaces";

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

/** Only what is wrong, if anything is. Otherwise what it needs, or for a complete form, all that it holds. */
function fieldsToAsk({ fields, values, errors }: SurfaceOf<"form">): FormField[] {
  const missing = ({ name, required }: FormField): boolean => required && !values[name];
  if (Object.keys(errors).length > 0) return fields.filter((field) => errors[field.name] || missing(field));
  return fields.some(missing) ? fields.filter(({ required }) => required) : fields.filter(({ name }) => values[name]);
}

/** A form that comes back unjudged, as it does after a digression, goes on where it was left. */
export const askByQuestions: Flow<SurfaceOf<"form">> = async (surface, { state }) => {
  const { name: form, values, errors } = surface;
  const earlier = fillingOf(state);
  if (earlier?.form === form && Object.keys(errors).length === 0) return askNext(earlier);
  const asks = fieldsToAsk(surface).map(({ name, label, type }) => ({
    field: name,
    label,
    expects: type === "email" ? ("email" as const) : ("text" as const),
  }));
  return askNext({
    form,
    asks,
    values: Object.fromEntries(Object.entries(values).filter(([field]) => !errors[field])),
  });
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
