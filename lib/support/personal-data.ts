import { eq, inArray, type SQL, sql } from "drizzle-orm";
import { caseHistory, caseSubjects, cases, caseWords, readMarks } from "@/drizzle/schema/support";
import type { Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import type { PersonalData } from "@/lib/platform/personal-data";

/** Titles, tags, reasons and notes are typed by people. What happened and when stays, for the reports. */
async function blank(tx: Tx, which: SQL): Promise<void> {
  await tx.db.update(cases).set({ title: "Erased", tags: [], wordsKeptFor: null }).where(which);
  const theirs = tx.db.select({ id: cases.id }).from(cases).where(which);
  await tx.db.delete(caseWords).where(inArray(caseWords.caseId, theirs));
  await tx.db
    .update(caseHistory)
    .set({ detail: sql`${caseHistory.detail} - 'text'` })
    .where(inArray(caseHistory.caseId, theirs));
  publish(tx, "cases");
}

export const supportPersonalData: PersonalData = {
  name: "cases",
  async export(ctx, { buyerId }) {
    const rows = await ctx.db.select().from(cases).where(eq(cases.buyerId, buyerId)).orderBy(cases.number);
    const ids = rows.map(({ id }) => id);
    const history = await ctx.db
      .select()
      .from(caseHistory)
      .where(inArray(caseHistory.caseId, ids))
      .orderBy(caseHistory.id);
    return rows.map(({ id, number, title, status, tags, rating, openedAt, resolvedAt }) => ({
      ...{ number, title, status, tags, rating, openedAt, resolvedAt },
      history: history
        .filter(({ caseId }) => caseId === id)
        .map(({ kind, detail, at }) => ({ kind, text: detail.text, at })),
    }));
  },
  async eraseConversations(tx, conversationIds) {
    await blank(tx, inArray(cases.conversationId, conversationIds));
    await tx.db.delete(readMarks).where(inArray(readMarks.conversationId, conversationIds));
  },
  eraseBuyer: (tx, buyerId) => blank(tx, eq(cases.buyerId, buyerId)),
  eraseOrders(tx, orderIds) {
    const about = tx.db
      .select({ id: caseSubjects.caseId })
      .from(caseSubjects)
      .where(inArray(caseSubjects.subjectId, orderIds));
    return blank(tx, inArray(cases.id, about));
  },
};
