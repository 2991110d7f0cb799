import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { readProducts } from "@/lib/commerce/catalog/queries/products";
import { readVariants } from "@/lib/commerce/catalog/queries/variants";
import { addWatch, removeWatch, sendWatchCode, setWatchEmail } from "@/lib/commerce/stock-watches/edit";
import { readWatches } from "@/lib/commerce/stock-watches/queries";
import { LIMITS } from "@/lib/core/limits";
import { ok, type Result, refuse } from "@/lib/core/result";
import { emailSchema } from "@/lib/core/vocabulary/mail";
import type { VariantChoice } from "@/lib/core/vocabulary/shopping";
import { tool, type View, writeKind } from "@/lib/engine/tool";
import { chooseAmong, outlineOf } from "@/lib/features/discovery";
import { provenEmails } from "@/lib/identity/queries";
import { t } from "./messages";

export type Watches = { watches: { variantId: string; title: string }[]; email: string | null; isFull: boolean };

export type Returned = {
  productId: string;
  title: string;
  options: string[];
  priceMinor: number;
  currency: string;
  inStock: boolean;
};

async function mailableEmails({ app, actor }: View): Promise<string[]> {
  return [...(await provenEmails(app, actor, "stock")), ...(await provenEmails(app, actor))];
}

export const TOOLS = {
  /** As `choose_variant`, but what is sold out can be chosen too. Null if none of what the options leave is sold out. */
  choose_variant_to_watch: tool(
    async (
      { app },
      { productId, options }: { productId: string; options: string[] },
    ): Promise<VariantChoice | null> => {
      const [product] = await readProducts(app, [productId]);
      if (!product) return null;
      const among = (counts: (stock: number | null) => boolean): VariantChoice => {
        const variants = product.variants.map((each) => ({ ...each, stock: counts(each.stock) ? null : 0 }));
        return chooseAmong({ ...product, variants }, { options, preferred: [] });
      };
      if (among((stock) => stock === 0).outcome === "sold_out") return null;
      return { ...among(() => true), product: outlineOf(product) };
    },
  ),

  /** `email` is where a new watch would be mailed. One that was proven for an earlier watch needs no new code. */
  list_stock_watches: tool(async (view, _: null): Promise<Watches> => {
    const watches = await readWatches(view.app, view.actor.buyerId);
    return {
      watches: watches.map(({ variantId, title }) => ({ variantId, title })),
      email: watches.findLast(({ email }) => email)?.email ?? (await mailableEmails(view))[0] ?? null,
      isFull: watches.length >= LIMITS.stockWatchesPerBuyer || view.refusals.has("add_stock_watch"),
    };
  }),

  /** `proven` means that no code is needed. */
  check_alert_email: tool(
    async (view, typed: { email: string }): Promise<Result<{ email: string; proven: boolean }>> => {
      const email = emailSchema.safeParse(typed.email).data;
      if (!email) return refuse("invalid", "invalid_email", t("refusal.invalid_email"));
      if ((await mailableEmails(view)).includes(email)) return ok({ email, proven: true });
      return view.refusals.get("send_alert_code") ?? ok({ email, proven: false });
    },
  ),

  /** Null for one that is no longer sold. */
  read_stock_news: tool(async ({ app }, { variantId }: { variantId: string }): Promise<Returned | null> => {
    const [variant] = await readVariants(app, [variantId]);
    if (!variant?.sellable) return null;
    const { productId, title, options, priceMinor, stock } = variant;
    return { productId, title, options, priceMinor, currency: await readCurrency(app), inStock: stock !== 0 };
  }),
};

export const WRITES = {
  add_stock_watch: writeKind<{ variantId: string; email: string | null }>({
    apply: (tx, watch, { actor }) => addWatch(tx, actor, watch),
  }),
  remove_stock_watch: writeKind<{ variantId: string }>({
    apply: (tx, { variantId }, { actor }) => removeWatch(tx, actor.buyerId, variantId),
  }),
  send_alert_code: writeKind<{ email: string }>({
    status: "deferred",
    apply: (tx, { email }, { actor }) => sendWatchCode(tx, actor, email),
  }),
  set_alert_email: writeKind<{ email: string }>({
    apply: (tx, { email }, { actor }) => setWatchEmail(tx, actor.buyerId, email),
  }),
};
