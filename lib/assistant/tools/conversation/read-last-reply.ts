import { tool } from "@/lib/assistant/tools/tool";
import { readEvents } from "@/lib/journal/queries";

export const readLastReply = tool(async ({ tx, actor, position }, _: null) => {
  const [reply] = await readEvents(tx, actor.conversationId, { kinds: ["reply"], before: position, limit: 1 });
  if (!reply?.body.text) return null;
  const buttons = (reply.body.surfaces ?? []).flatMap((surface) => (surface.kind === "choices" ? surface.options : []));
  return { text: reply.body.text, buttons, replyTo: reply.replyTo, session: reply.session };
});
