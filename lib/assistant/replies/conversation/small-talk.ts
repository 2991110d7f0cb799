import { buttons, phrase } from "@/lib/assistant/replies/template";
import { BROWSE, STARTERS, TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";

export const hello = phrase("talk.hello", 1, () => ({
  text: "Hello! What can I help you with?",
  surfaces: [buttons(...STARTERS)],
}));

export const welcomeBack = phrase("talk.welcome_back", 1, () => ({ text: "Hello again!" }));

export const youAreWelcome = phrase("talk.welcome", 1, () => ({ text: "You're welcome!" }));

export const farewell = phrase("talk.goodbye", 1, () => ({
  text: "Bye for now! Everything will be here when you come back.",
}));

export const whatICanDo = phrase("talk.help", 1, () => ({
  text: "I'm the shop's automated assistant. I can find products and answer questions about them, take your order, and track, change, cancel or refund one. Nothing is ordered or cancelled until you tap to confirm it, and you can ask for a person at any time.",
  surfaces: [buttons(...STARTERS)],
}));

export const whatNext = phrase("talk.what_next", 1, () => ({
  text: "All right. What would you like to do?",
  surfaces: [buttons(...STARTERS)],
}));

export const asYouWish = phrase("talk.as_you_wish", 1, () => ({
  text: "No problem. Just say if you need anything else.",
}));

export const notMyField = phrase("talk.out_of_scope", 1, () => ({
  text: "Sorry, I can't help with that. I know about this shop: its products, your cart and your orders.",
  surfaces: [buttons(BROWSE, TALK_TO_A_PERSON)],
}));
