import { catalog } from "./catalog";
// The browser tests load this through the fake stores, with Node, which needs the attribute.
import chat from "./chat/en.json" with { type: "json" };
import errors from "./errors/en.json" with { type: "json" };
import mail from "./mail/en.json" with { type: "json" };
import tracking from "./tracking/en.json" with { type: "json" };

export const chatText = catalog("core/messages/chat", chat);
export const trackingText = catalog("core/messages/tracking", tracking);
export const mailText = catalog("core/messages/mail", mail);
export const errorsText = catalog("core/messages/errors", errors);
