import { z } from "zod";
import { CONVERSATION_COMMANDS } from "./commands/conversation";
import { FORM_COMMANDS } from "./commands/forms";
import { ORDER_COMMANDS } from "./commands/orders";
import { SELLER_COMMANDS } from "./commands/sellers";
import { SHOPPING_COMMANDS } from "./commands/shopping";
import { SUPPORT_COMMANDS } from "./commands/support";

/** What a buyer asks for, once words, a button or a form have been read. No command executes an action. */
export const commandSchema = z.discriminatedUnion("type", [
  ...CONVERSATION_COMMANDS,
  ...FORM_COMMANDS,
  ...SHOPPING_COMMANDS,
  ...ORDER_COMMANDS,
  ...SUPPORT_COMMANDS,
  ...SELLER_COMMANDS,
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
