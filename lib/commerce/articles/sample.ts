import { eq } from "drizzle-orm";
import { articles } from "@/drizzle/schema/articles";
import type { ArticleFields } from "@/lib/core/vocabulary/articles";
import type { Ctx, Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { vectorsOf } from "./vectors";

/** Nothing here that the settings answer, so that changing a setting cannot contradict an article. */
const SAMPLES: Omit<ArticleFields, "published">[] = [
  {
    title: "Warranty and repairs",
    questions: ["Is there a guarantee?", "How long is the warranty?", "Can you repair it if it breaks?"],
    body: "Everything we sell is guaranteed for two years against faults in materials and making. If something fails in normal use, send us a photo and we will repair or replace it.",
  },
  {
    title: "Exchanges",
    questions: ["Can I exchange it for another size?", "Do you do swaps?"],
    body: "To swap a size or colour, return the first item for a refund and order the one you want. That way it is on its way to you at once.",
  },
  {
    title: "Gift wrapping",
    questions: ["Do you gift wrap?", "Can I add a gift message?"],
    body: "We wrap gifts in recycled paper and add a handwritten card, free of charge. After you order, ask for a person here and tell us what the card should say.",
  },
  {
    title: "Size guide",
    questions: ["How do your sizes run?", "Is there a size chart?", "How do I find my size?"],
    body: "Our clothes are true to size. By chest: S fits 86 to 94 cm, M 94 to 102 cm, L 102 to 110 cm and XL 110 to 118 cm. Between two sizes, take the larger.",
  },
  {
    title: "Discounts and offers",
    questions: ["Is there a sale on?", "Do you have a coupon or promo code?", "Any deals?", "Any discounts?"],
    body: "We keep prices steady and hold one sale a year, at the end of winter. If you have a discount code, type it here at any time before you confirm your order.",
  },
  {
    title: "Visiting the shop",
    questions: ["Where are you located?", "Do you have a physical store?", "What is your address?"],
    body: "We sell online only, so there is no shop to visit. To reach the team, ask for a person in this chat.",
  },
];

export async function addSampleArticles(app: Ctx): Promise<void> {
  for (const [index, sample] of SAMPLES.entries()) {
    const fields = { ...sample, published: true };
    await app.db
      .insert(articles)
      .values({
        ...fields,
        ...(await vectorsOf(app, fields)),
        id: `art_sample${index + 1}`,
        sample: true,
        version: 1,
        updatedAt: app.now(),
      })
      .onConflictDoNothing();
  }
  publish(app, "articles");
}

export async function removeSampleArticles(tx: Tx): Promise<void> {
  await tx.db.delete(articles).where(eq(articles.sample, true));
  publish(tx, "articles");
}
