import type { z } from "zod";
import { sum } from "@/lib/commerce/quotes/shares";
import { minorDigits } from "@/lib/core/money";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { EditLine, StoreAmounts } from "@/lib/core/vocabulary/store-changes";
import { type Api, bodyOf } from "./api";
import { idField, minorOf, textField } from "./fields";
import { amountsOf, asShown, isPaid } from "./order";
import type { Line, OrderRecord } from "./order-record";
import { offerSchema, stockOf } from "./product";
import { readSettings } from "./settings";

const soldSchema = offerSchema.extend({ parent_id: idField.catch(0), tax_class: textField });
type Sold = z.infer<typeof soldSchema>;

/** `before` is the line that it changes. `sold` is what the store sells now, where more of it is wanted. */
type Step = EditLine & { before: Line | null; sold: Sold | null };

/** `items` are the `line_items` to send. */
type Plan = { items: object[]; amounts: StoreAmounts };

const UNPRICED = refuse(
  "conflict",
  "edit_by_hand",
  "WooCommerce cannot say beforehand what this edit would come to. Make it there.",
);

/** An order that is written through the API takes stock that is not there. */
async function stepOf(api: Api, order: OrderRecord, line: EditLine): Promise<Result<Step>> {
  const before = order.line_items.find(({ id }) => String(id) === line.lineId) ?? null;
  if (line.lineId !== null && !before) return refuse("conflict", "line_gone", "A line is no longer on the order.");
  const more = line.quantity - (before?.quantity ?? 0);
  if (more <= 0) return before ? ok({ ...line, before, sold: null }) : UNPRICED;
  const reply = await api.call(
    "GET",
    `products/${Number(before ? before.variation_id || before.product_id : line.variantId)}`,
  );
  const sold = reply.code === "woocommerce_rest_product_invalid_id" ? null : bodyOf(reply, soldSchema);
  if (sold?.status !== "publish" || (stockOf(sold) ?? more) < more)
    return refuse("conflict", "out_of_stock", "WooCommerce does not have enough of an item for this edit.");
  return ok({ ...line, before, sold });
}

/** A line is never turned into another product: its stock would not follow. One of no units is removed. */
function itemOf({ before, sold, quantity }: Step, amounts: { subtotal: string; total: string }): object {
  if (quantity === 0) return { id: before?.id, quantity };
  const what = before ? { id: before.id } : { [sold?.parent_id ? "variation_id" : "product_id"]: sold?.id };
  return { ...what, quantity, ...amounts };
}

/** Another size or colour at the same price takes over the old line's amounts, so its discount and tax stay. */
function planSwap(order: OrderRecord, steps: Step[]): Plan | null {
  const gone = steps.find(({ quantity }) => quantity === 0);
  const added = steps.find(({ before }) => before === null);
  if (steps.length !== 2 || !gone?.before || !added?.sold) return null;
  const { product_id, quantity, tax_class, subtotal, subtotal_tax, total } = gone.before;
  const alike =
    added.sold.parent_id === product_id &&
    added.sold.tax_class === tax_class &&
    added.quantity === quantity &&
    added.unitMinor === Math.round(asShown(order, subtotal, subtotal_tax) / quantity);
  return alike
    ? { items: [gone, added].map((step) => itemOf(step, { subtotal, total })), amounts: amountsOf(order) }
    : null;
}

/** The percentages that every line is taxed at, before the edit and after it. Null where it is not that simple. */
async function ratesOf(api: Api, order: OrderRecord, steps: Step[]): Promise<number[] | null> {
  if ((await readSettings(api, "general")).calc_taxes !== "yes")
    return minorOf(order.currency, order.total_tax) === 0 ? [] : null;
  const sold = steps.flatMap((step) => step.sold ?? []);
  const classes = new Set([...order.line_items, ...sold].map(({ tax_class }) => tax_class));
  const lists = new Set(order.line_items.map(({ taxes }) => taxes.map(({ id }) => id).join()));
  if (classes.size !== 1 || lists.size !== 1 || sold.some(({ tax_status }) => tax_status !== "taxable")) return null;
  const rates = (order.line_items[0]?.taxes ?? []).map(({ id }) =>
    order.tax_lines.find(({ rate_id }) => rate_id === id),
  );
  if (rates.some((rate) => !rate || rate.compound) || (order.prices_include_tax && rates.length !== 1)) return null;
  if ((await readSettings(api, "tax")).tax_round_at_subtotal === "yes") return null;
  return rates.map((rate) => rate?.rate_percent ?? 0);
}

/** Each rate is rounded on each line: a half goes up where tax is added, and down where prices include it. */
function taxOn(shownMinor: number, rates: number[], included: boolean): number {
  return sum(
    rates.map((percent) => {
      const exact = Number(((shownMinor * percent) / (included ? 100 + percent : 100)).toFixed(6));
      return included ? Math.ceil(exact - 0.5) : Math.round(exact);
    }),
  );
}

/** WooCommerce keeps a line's amounts when its quantity changes, so they are sent. It then works out the tax. */
async function planRepricing(api: Api, order: OrderRecord, steps: Step[]): Promise<Plan | null> {
  const { currency, prices_include_tax: included } = order;
  const amounts = amountsOf(order);
  // A coupon is not applied again, and may no longer be due. Nor would the store's rounding be ours.
  if (order.coupon_lines.length > 0 || amounts.discountMinor !== 0) return null;
  if (
    Number((await readSettings(api, "general")).price_num_decimals ?? minorDigits(currency)) !== minorDigits(currency)
  )
    return null;
  const rates = await ratesOf(api, order, steps);
  if (!rates) return null;
  const shownOf = (line: Line): number => asShown(order, line.total, line.total_tax);
  if (order.line_items.some((line) => taxOn(shownOf(line), rates, included) !== minorOf(currency, line.total_tax)))
    return null;
  const items = steps.map((step) => {
    const [wasMinor, shownMinor] = [step.before ? shownOf(step.before) : 0, step.unitMinor * step.quantity];
    const moreTaxMinor = taxOn(shownMinor, rates, included) - taxOn(wasMinor, rates, included);
    amounts.taxMinor += moreTaxMinor;
    amounts.totalMinor += shownMinor - wasMinor + (included ? 0 : moreTaxMinor);
    const net = (shownMinor / 10 ** minorDigits(currency) / (included ? 1 + sum(rates) / 100 : 1)).toFixed(6);
    return itemOf(step, { subtotal: net, total: net });
  });
  return { items, amounts };
}

/** WooCommerce has no preview of an edit, so only those are planned whose total can be known exactly. */
export async function planEdit(api: Api, order: OrderRecord, lines: EditLine[]): Promise<Result<Plan>> {
  if (order.refunds.length > 0) return UNPRICED;
  const steps: Step[] = [];
  for (const line of lines) {
    const step = await stepOf(api, order, line);
    if (!step.ok) return step;
    steps.push(step.value);
  }
  const plan = planSwap(order, steps) ?? (await planRepricing(api, order, steps));
  if (!plan) return UNPRICED;
  // It would go on showing the order as paid, whatever the new total.
  if (isPaid(order) && plan.amounts.totalMinor !== amountsOf(order).totalMinor)
    return refuse("conflict", "edit_by_hand", "WooCommerce cannot collect or return the difference on a paid order.");
  return ok(plan);
}
