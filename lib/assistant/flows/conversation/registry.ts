import { affirm, answer, deny, unsupportedInput } from "./answers";
import { startOver } from "./give-up";
import { repeat, resume } from "./go-back";
import { goodbye, greeting, help, outOfScope, staleInput, thanks, unclear } from "./small-talk";

export const CONVERSATION_FLOWS = {
  greeting,
  thanks,
  goodbye,
  help,
  affirm,
  deny,
  answer,
  resume,
  repeat,
  start_over: startOver,
  out_of_scope: outOfScope,
  unclear,
  stale_input: staleInput,
  unsupported_input: unsupportedInput,
};
