import { choice } from "@/lib/core/vocabulary/choices";
import { buttons, phrase } from "./template";

export const askForField = phrase("form.ask_field", 1, (ask: { field: string; label: string; now?: string }) =>
  ask.now
    ? {
        text: `${ask.label}? At the moment it's “${ask.now}”.`,
        surfaces: [buttons(choice("Keep it", { type: "keep_field", field: ask.field }))],
      }
    : { text: `${ask.label}?` },
);

export const fieldTooLong = phrase("form.too_long", 1, (most: number) => ({
  text: `That's a little long: I can take up to ${most} characters.`,
}));
