import { eq, lte } from "drizzle-orm";
import { readMarks } from "@/drizzle/schema/support";
import { LIMITS } from "@/lib/core/limits";
import { shopLabel } from "@/lib/core/messages/labels";
import { mailText as t } from "@/lib/core/messages/words";
import { shopSetting } from "@/lib/core/settings/shop";
import { readBuyer } from "@/lib/identity/queries";
import { lockConversation } from "@/lib/journal/conversations";
import { type EventRow, readEvents } from "@/lib/journal/queries";
import { speakingTo } from "@/lib/journal/speech";
import type { Chore } from "@/lib/platform/chore";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { sendMail } from "@/lib/platform/mail/send";
import { readSetting } from "@/lib/platform/settings/read";
import { reopenUrl } from "./reopen";

const BATCH = 100;

/** A buyer who wrote after a reply has seen it, whether or not their chat reported that. */
async function unseenReplies(tx: Tx, conversationId: string, after: number, saved: number): Promise<EventRow[]> {
  const range = { kinds: ["message", "said"] as const, after, before: saved + 1, limit: LIMITS.caseTranscriptEvents };
  const rows = await readEvents(tx, conversationId, range);
  return rows.slice(rows.findLastIndex(({ kind }) => kind === "message") + 1).filter(({ body }) => body.staff);
}

/** A file is only named: the address is unproven, and the link asks for a code. */
function quote({ body: { staff, text, surfaces = [] } }: EventRow): string {
  const files = surfaces.flatMap((each) => (each.kind === "file" ? t("unread.file", { fileName: each.fileName }) : []));
  return [t("unread.reply", { name: staff?.name, text }), ...files].join("\n");
}

async function emailUnread(tx: Tx, conversationId: string): Promise<void> {
  const conversation = await lockConversation(tx, conversationId);
  const theirs = eq(readMarks.conversationId, conversationId);
  const [mark] = await tx.db.select().from(readMarks).where(theirs).for("no key update");
  if (!conversation || !mark?.emailDueAt || mark.emailDueAt > tx.now()) return;
  const to = (await readBuyer(tx, conversation.buyerId))?.email;
  const replies = await unseenReplies(tx, conversationId, Math.max(mark.read, mark.emailed), conversation.saved);
  await tx.db.update(readMarks).set({ emailDueAt: null, emailed: mark.lastStaffReply }).where(theirs);
  // Other channels deliver the reply to the buyer's own phone.
  if (!to || replies.length === 0 || conversation.channel !== "web") return;

  const { name } = await readSetting(tx, shopSetting);
  const url = await reopenUrl(tx, conversationId, to);
  await speakingTo(tx, conversationId, () => {
    const text = t("unread.body", { replies: replies.map(quote).join("\n\n"), url });
    return sendMail(tx, { to, subject: t("unread.subject", { shop: shopLabel(name) }), text, conversationId });
  });
}

async function emailUnreadReplies(app: Ctx): Promise<void> {
  const due = await app.db.select().from(readMarks).where(lte(readMarks.emailDueAt, app.now())).limit(BATCH);
  for (const { conversationId } of due) await transact(app, (tx) => emailUnread(tx, conversationId));
}

export const unreadRepliesChore: Chore = { name: "unread-replies", everyMs: 30_000, run: emailUnreadReplies };
