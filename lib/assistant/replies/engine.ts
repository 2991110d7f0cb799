import { choice } from "@/lib/core/vocabulary/choices";
import type { Failure } from "@/lib/core/vocabulary/failures";
import type { Goal } from "@/lib/core/vocabulary/goals";
import { TALK_TO_A_PERSON } from "./actions";
import { buttons, phrase } from "./template";

export const offerToGoOn = phrase("goal.offer", 1, ({ id, label }: Goal) => ({
  text: `Shall we go on with ${label}?`,
  surfaces: [buttons(choice("Yes, go on", { type: "resume", goalId: id }))],
}));

const COULD_NOT: Partial<Record<Failure, string>> = {
  state_too_large:
    "That's more than I can keep track of at once, so I haven't changed anything. Try asking for a little less, or start over.",
  limit_reached:
    "We have a lot of things open, so I haven't started another. Ask “where were we?” to finish or drop one.",
};

export const turnRefused = phrase("turn.refused", 1, (failure: Failure) => ({
  text:
    COULD_NOT[failure] ?? "Sorry, I couldn't do that, and I haven't changed anything. Could you put it another way?",
  surfaces: [buttons(choice("Start over", { type: "start_over" }), TALK_TO_A_PERSON)],
}));
