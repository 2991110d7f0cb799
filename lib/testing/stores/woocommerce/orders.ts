import { sum } from "@/lib/commerce/quotes/shares";
import type { Line, LineFields, Order, OrderFields, Refund, RefundFields } from "./order-model";
import type { Products } from "./products";
import { escapeHtml, pageOf, RestError, type Site, withMeta } from "./rest";
import { type Charge, ratesAt, round, type TaxRate, workOutTotals } from "./totals";

const NOWHERE = Object.fromEntries(
  "first_name last_name company address_1 address_2 city state postcode country phone"
    .split(" ")
    .map((field) => [field, ""]),
);
const HOLDS_STOCK = ["on-hold", "processing", "completed"];

export class Orders {
  readonly rates: TaxRate[] = [];
  /** Per cent off, by code. */
  readonly coupons = new Map<string, number>();
  /** Runs while a refund has been saved and the gateway has yet to answer. False declines it. */
  gateway = async (): Promise<boolean> => true;
  private readonly orders = new Map<number, Order>();
  private lastItemId = 0;

  constructor(
    private readonly site: Site,
    private readonly products: Products,
    private readonly prefix: string,
  ) {}

  get(id: number, status = 404): Order {
    const order = this.orders.get(id);
    if (!order) throw new RestError(status, "woocommerce_rest_shop_order_invalid_id");
    return order;
  }

  create(fields: OrderFields): Order {
    const { settings, time } = this.site;
    const id = 1001 + this.orders.size;
    const charge = (line: { total: string }): Charge => ({ ...line, ...this.charge(Number(line.total)) });
    const order: Order = {
      ...{ id, number: `${this.prefix}${id}`, status: "pending", payment_method: fields.payment_method ?? "" },
      ...{ date_created_gmt: time(), date_modified_gmt: time(), date_paid_gmt: null, date_completed_gmt: null },
      ...{
        billing: { ...NOWHERE, email: "" },
        shipping: NOWHERE,
        line_items: [],
        tax_lines: [],
        refunds: [],
        meta_data: [],
        totals: {},
      },
      currency: fields.currency ?? settings.general.currency ?? "",
      prices_include_tax: settings.tax.prices_include_tax === "yes",
      shipping_lines: (fields.shipping_lines ?? []).map(charge),
      fee_lines: (fields.fee_lines ?? []).map(charge),
      coupon_lines: fields.coupon_lines ?? [],
    };
    this.orders.set(id, order);
    return this.update(
      order,
      { line_items: [], ...fields, ...(fields.set_paid && { status: "processing" }) },
      "created",
    );
  }

  /** It takes any change in any status. An address is merged with the old one, and has the tax worked out again. */
  update(order: Order, fields: OrderFields, event = "updated"): Order {
    order.billing = { ...order.billing, ...fields.billing };
    order.shipping = { ...order.shipping, ...fields.shipping };
    order.meta_data = withMeta(order.meta_data, fields.meta_data);
    for (const line of fields.line_items ?? []) this.setLine(order, line);
    for (const { code } of fields.coupon_lines ?? [])
      for (const line of order.line_items)
        line.total = line.subtotal - round(this.site, (line.subtotal * (this.coupons.get(code) ?? 0)) / 100);
    if (fields.billing || fields.shipping || fields.line_items) workOutTotals(this.site, order, this.rates);
    if (fields.status && fields.status !== order.status) this.setStatus(order, fields.status);
    order.date_modified_gmt = this.site.time();
    this.site.announce(`order.${event}`, () => this.show(order));
    return order;
  }

  /** The same request twice makes two. Every refusal is a 500. */
  async refund(order: Order, fields: RefundFields): Promise<Refund> {
    const { amount, reason = "", line_items = [], api_refund = true, api_restock = true } = fields;
    const refused = new RestError(500, "woocommerce_rest_cannot_create_order_refund");
    if (Number(amount) > this.leftToRefund(order) || (api_refund && order.payment_method !== "card")) throw refused;
    const refund = this.addRefund(order, amount, reason);
    refund.line_items = order.line_items.flatMap((line) => {
      const quantity = line_items.find(({ id }) => id === line.id)?.quantity;
      return quantity ? { quantity: -quantity, meta_data: [{ key: "_refunded_item_id", value: String(line.id) }] } : [];
    });
    if (api_refund && !(await this.gateway())) {
      order.refunds = order.refunds.filter((each) => each !== refund);
      throw refused;
    }
    Object.assign(refund, { refunded_payment: api_refund, meta_data: fields.meta_data ?? [] });
    for (const line of api_restock ? order.line_items : [])
      this.reduceTo(line, Math.max(0, line.reduced - (line_items.find(({ id }) => id === line.id)?.quantity ?? 0)));
    this.update(order, this.leftToRefund(order) > 0 ? {} : { status: "refunded" });
    return refund;
  }

  /** A search matches the id, and any part of an address, an email or a line's name. */
  list(query: URLSearchParams): Response {
    const search = query.get("search")?.toLowerCase() ?? "";
    const found = [...this.orders.values()].filter(({ id, status, billing, shipping, line_items }) => {
      const texts = [...Object.values(billing), ...Object.values(shipping), ...line_items.map(({ name }) => name)];
      return status !== "trash" && (String(id) === search || texts.some((text) => text.toLowerCase().includes(search)));
    });
    return pageOf(found, query, (order) => this.show(order, query));
  }

  show({ totals, ...order }: Order, query?: URLSearchParams): object {
    const decimal = (amount: number): string =>
      amount.toFixed(Number(query?.get("dp") ?? this.site.settings.general.price_num_decimals));
    const amounts = <T extends Charge>(charge: T): object => ({
      ...charge,
      ...{ subtotal: decimal(charge.subtotal), subtotal_tax: decimal(charge.subtotal_tax) },
      ...{ total: decimal(charge.total), total_tax: decimal(charge.total_tax) },
      taxes: charge.taxes.map(({ id, total }) => ({ id, total: decimal(total) })),
    });
    return {
      ...order,
      ...Object.fromEntries(Object.entries(totals).map(([name, amount]) => [name, decimal(amount)])),
      line_items: order.line_items.map(({ reduced: _, ...line }) => {
        const sold = this.products.find(line.variation_id || line.product_id);
        const parent_name = sold?.parent_id ? escapeHtml(this.products.get(sold.parent_id).name) : null;
        return {
          ...amounts(line),
          tax_class: "",
          ...(sold ? { sku: sold.sku, parent_name } : { sku: null, product_id: 0, variation_id: 0 }),
        };
      }),
      shipping_lines: order.shipping_lines.map(amounts),
      fee_lines: order.fee_lines.map(amounts),
      refunds: order.refunds.map(({ id, reason, amount }) => ({ id, reason, total: `-${amount}` })),
      needs_payment: ["pending", "failed"].includes(order.status),
      payment_url: `${this.site.url}/checkout/order-pay/${order.id}/?pay_for_order=true`,
    };
  }

  private charge(total: number): Charge {
    return { id: ++this.lastItemId, subtotal: total, total, subtotal_tax: 0, total_tax: 0, taxes: [] };
  }

  private newLine(order: Order, { product_id = 0, variation_id, quantity = 1 }: LineFields): Line {
    const item = this.products.get(variation_id ?? product_id);
    const parent = this.products.find(item.parent_id);
    const options = parent ? item.attributes : [];
    const included = order.prices_include_tax ? ratesAt(this.site, this.rates, order.shipping) : [];
    const price =
      Number(item.sale_price || item.regular_price) / (1 + sum(included.map(({ rate }) => Number(rate))) / 100);
    const line: Line = {
      ...{ ...this.charge(price * quantity), quantity, reduced: 0 },
      ...{ product_id: parent?.id ?? item.id, variation_id: parent ? item.id : 0 },
      name: escapeHtml(parent ? `${parent.name} - ${options.map(({ option }) => option).join(", ")}` : item.name),
      meta_data: options.map(({ name, option }) => ({ key: name.toLowerCase(), value: option, display_value: option })),
    };
    order.line_items.push(line);
    return line;
  }

  /** A new quantity leaves the line's amounts as they were. */
  private setLine(order: Order, fields: LineFields): void {
    const line = fields.id ? order.line_items.find(({ id }) => id === fields.id) : this.newLine(order, fields);
    if (!line) throw new RestError(400, "woocommerce_rest_invalid_item_id");
    line.quantity = fields.quantity ?? line.quantity;
    line.subtotal = Number(fields.subtotal ?? line.subtotal);
    line.total = Number(fields.total ?? line.total);
    if (line.quantity === 0) order.line_items.splice(order.line_items.indexOf(line), 1);
    if (HOLDS_STOCK.includes(order.status)) this.reduceTo(line, line.quantity);
  }

  private reduceTo(line: Line, units: number): void {
    this.products.takeStock(line.variation_id || line.product_id, units - line.reduced);
    line.reduced = units;
  }

  private setStatus(order: Order, status: string): void {
    if (HOLDS_STOCK.includes(status) && !HOLDS_STOCK.includes(order.status))
      for (const line of order.line_items) this.reduceTo(line, line.quantity);
    if (status === "cancelled") for (const line of order.line_items) this.reduceTo(line, 0);
    if (status === "completed" || (status === "processing" && order.payment_method !== "cod"))
      order.date_paid_gmt ??= this.site.time();
    if (status === "completed") order.date_completed_gmt = this.site.time();
    // This one moves no money.
    if (status === "refunded" && this.leftToRefund(order) > 0)
      this.addRefund(order, String(this.leftToRefund(order)), "Order fully refunded.");
    order.status = status;
  }

  private leftToRefund({ totals, refunds }: Order): number {
    return round(this.site, (totals.total ?? 0) - sum(refunds.map(({ amount }) => Number(amount))));
  }

  private addRefund(order: Order, amount: string, reason: string): Refund {
    const refund = {
      id: ++this.lastItemId,
      date_created_gmt: this.site.time(),
      amount,
      reason,
      refunded_payment: false,
      meta_data: [],
      line_items: [],
    };
    order.refunds.push(refund);
    return refund;
  }
}
