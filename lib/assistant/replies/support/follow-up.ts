import { phrase, template } from "@/lib/assistant/replies/template";
import type { Result } from "@/lib/core/result";

export const askForEmail = phrase("support.ask_for_email", 1, () => ({ text: "Which email address should we use?" }));

export const emailNoted = template("support.email_noted", 1, ({ noted }: { noted: Result<null> }) => ({
  text: noted.ok
    ? "Thanks. If you miss our team's reply here, we'll email it to you."
    : "That doesn't look like an email address. Could you check it?",
}));

export const ratingNoted = template("support.rating_noted", 1, ({ rated }: { rated: Result<null> }, rating: number) => {
  if (!rated.ok)
    return {
      text:
        rated.code === "already_rated" ? "Thanks, we already have your rating." : "There's nothing to rate just now.",
    };
  return {
    text: rating >= 3 ? "Thank you, I'll pass that on." : "I'm sorry it wasn't better. Thank you for telling us.",
  };
});

export const cartMoved = template("support.cart_moved", 1, (_: { checked: { standing: string } }) => ({
  text: "A price or the stock of something in your cart has changed in the meantime. You'll see everything before you confirm.",
}));
