import type { Declaration } from "@/lib/engine/feature";
import type { Reads } from "@/lib/understanding/choose/heard";
import { affirm, answer, deny, fileSent, unsupportedInput } from "./answers";
import { COMMANDS } from "./commands";
import { askByQuestions, fillForm, keepField } from "./form-questions";
import { abandon, startOver } from "./give-up";
import { repeat, resume } from "./go-back";
import { OFFERS } from "./offers";
import { READS } from "./read";
import { goodbye, greeting, help, noted, notTakenUp, outOfScope, staleInput, thanks, unclear } from "./small-talk";
import { TOOLS } from "./tools";

const names = {
  commands: COMMANDS,
  tools: TOOLS,
};

export const talk: Declaration<typeof names> & Reads = {
  ...names,
  area: "Greetings and small talk",
  offers: OFFERS,
  ...READS,
  flows: {
    greeting,
    thanks,
    goodbye,
    help,
    affirm,
    deny,
    answer,
    resume,
    repeat,
    abandon,
    unclear,
    noted,
    not_taken_up: notTakenUp,
    start_over: startOver,
    out_of_scope: outOfScope,
    stale_input: staleInput,
    file_sent: fileSent,
    unsupported_input: unsupportedInput,
    fill_form: fillForm,
    keep_field: keepField,
  },
  traits: {
    small_talk: [
      "greeting",
      "thanks",
      "goodbye",
      "noted",
      "not_taken_up",
      "unclear",
      "out_of_scope",
      "unsupported_input",
    ],
    opening: ["help", "resume"],
    confidential: ["fill_form"],
  },
  hooks: { formNotShown: askByQuestions },
};
