import { type AskedFields, addressSchema } from "@/lib/core/vocabulary/address";
import type { CommandOf } from "@/lib/core/vocabulary/command";
import { set } from "@/lib/core/vocabulary/patches";
import type { State } from "@/lib/core/vocabulary/state";
import type { FormField, SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import type { Assistant } from "@/lib/engine/feature";
import type { CommandFlow, Flow, Step } from "@/lib/engine/flow";
import { readAnswer } from "@/lib/understanding/link/address";
import { askForField, fieldNotRead, fieldTooLong } from "./replies";

type Filling = CommandOf<"fill_form">;

const FIELD_CHARACTERS = 200;

function fillingOf({ question }: State): Filling | null {
  return question?.fill?.command.type === "fill_form" ? question.fill.command : null;
}

function asked(field: string, { country }: Filling["values"]): AskedFields | undefined {
  const known = addressSchema.keyof().safeParse(field);
  return known.success ? { fields: [known.data], country } : undefined;
}

function askNext({ form, asks, values }: Omit<Filling, "type">, { commandOfForm }: Assistant): Step {
  const [ask] = asks;
  if (!ask) return { next: [commandOfForm(form, values)] };
  const { field, label, expects } = ask;
  const now = values[field];
  const fill = {
    command: { type: "fill_form" as const, form, asks, values },
    field: "typed",
    expects,
    address: asked(field, values),
  };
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
export const askByQuestions: Flow<SurfaceOf<"form">> = async (surface, { state }, _, assistant) => {
  const { name: form, values, errors } = surface;
  const earlier = fillingOf(state);
  if (earlier?.form === form && Object.keys(errors).length === 0) {
    // The language may have changed since.
    const labelOf = (field: string): string | undefined => surface.fields.find(({ name }) => name === field)?.label;
    const asks = earlier.asks.map((ask) => ({ ...ask, label: labelOf(ask.field) ?? ask.label }));
    return askNext({ ...earlier, asks }, assistant);
  }
  const asks = fieldsToAsk(surface).map(({ name, label, type }) => ({
    field: name,
    label,
    expects: type === "email" ? ("email" as const) : ("text" as const),
  }));
  return askNext(
    {
      form,
      asks,
      values: Object.fromEntries(Object.entries(values).filter(([field]) => !errors[field])),
    },
    assistant,
  );
};

export const fillForm: CommandFlow<"fill_form"> = async ({ form, asks, values, typed = "" }, _, __, assistant) => {
  const [ask, ...rest] = asks;
  if (!ask) return askNext({ form, asks, values }, assistant);
  const address = asked(ask.field, values);
  const isTooLong = typed.length > FIELD_CHARACTERS;
  const given: Filling["values"] | null = address ? readAnswer(typed, address) : { [ask.field]: typed };
  if (isTooLong || !given) {
    const again = askNext({ form, asks, values }, assistant);
    const why = isTooLong ? fieldTooLong(FIELD_CHARACTERS) : fieldNotRead();
    return { ...again, say: [why, ...(again.say ?? [])], failure: "invalid_input" };
  }
  const left = rest.filter(({ field }) => !given[field]);
  return askNext({ form, asks: left, values: { ...values, ...given } }, assistant);
};

export const keepField: CommandFlow<"keep_field"> = async ({ field }, { state }, _, assistant) => {
  const filling = fillingOf(state);
  return filling?.asks[0]?.field === field
    ? askNext({ ...filling, asks: filling.asks.slice(1) }, assistant)
    : { next: [{ type: "stale_input" }] };
};
