import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { sum } from "@/lib/commerce/quotes/shares";
import { atFaceValue, toDecimal } from "@/lib/core/money";
import { present, type Result } from "@/lib/core/result";
import type { CredentialsOf } from "@/lib/core/vocabulary/stores";
import type { Environment } from "@/lib/platform/settings/environment";
import { type Send, sendFrom } from "@/lib/stores/connected/send";
import { AdminApi } from "@/lib/stores/shopify/admin-api";
import { readPayments } from "@/lib/stores/shopify/changes/payments";
import { mailingAddressOf } from "@/lib/stores/shopify/changes/readdress";
import { TAG_ATTRIBUTE } from "@/lib/stores/shopify/marks";
import { CREATE_REFUND } from "@/lib/stores/shopify/mutations";
import { ordersNumbered, readOrder } from "@/lib/stores/shopify/orders";
import { numberOf } from "@/lib/stores/shopify/remote-order";
import { gid, idSchema, minorOf, nodesOf } from "@/lib/stores/shopify/values";
import type { Merchant, NewOrder } from "@/lib/testing/stores/merchant";
import * as operations from "./merchant-operations";

const reference = z.object({ id: z.string() });
const placesSchema = z.object({
  shop: z.object({ currencyCode: z.string() }),
  location: reference,
  publications: nodesOf(reference),
});
const variantSchema = z.object({ productVariant: z.object({ price: z.string(), inventoryItem: reference }) });
const productSchema = z.object({
  product: z.object({ id: idSchema, variants: nodesOf(z.object({ id: idSchema, sku: z.string() })) }),
});
const orderSchema = z.object({ order: z.object({ id: idSchema, name: z.string() }) });
const dueSchema = z.object({
  order: z.object({ fulfillmentOrders: nodesOf(z.object({ id: z.string(), status: z.string() })) }),
});

export const sendPublicly = sendFrom({
  env: { WEBHOOK_PRIVATE_ADDRESSES: [], WEBHOOK_PROXY_HOSTS: [] } as Partial<Environment> as Environment,
});

function made<Data>(result: Result<Data>): Data {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

/** A real store takes a moment to index an order, and a trial store takes only five orders a minute. */
async function eventually<Found>(what: string, attempt: () => Promise<Found | undefined>): Promise<Found> {
  for (let tries = 0; tries < 25; tries++) {
    const found = await attempt();
    if (found !== undefined) return found;
    await sleep(3000);
  }
  throw new Error(`Shopify never ${what}`);
}

/**
 * On a real store the app also needs write_products, write_inventory, write_publications and
 * write_merchant_managed_fulfillment_orders. Its orders are test orders, paid through Shopify's bogus gateway.
 */
export function shopifyMerchant(credentials: CredentialsOf<"shopify">, send: Send = sendPublicly): Merchant {
  const api = new AdminApi(credentials, { send, now: () => new Date() });
  const places = () => api.query(operations.PLACES, {}, placesSchema);
  const variantOf = async (id: string) =>
    (await api.query(operations.VARIANT, { id: gid("ProductVariant", id) }, variantSchema)).productVariant;

  async function orderInputOf({ lines, address, paid, currency: given, tag }: NewOrder): Promise<object> {
    const own = (await places()).shop.currencyCode;
    const currency = given ?? own;
    const bag = (amountMinor: number): object => ({
      shopMoney: { amount: toDecimal(atFaceValue(amountMinor, currency, own), own), currencyCode: own },
      presentmentMoney: { amount: toDecimal(amountMinor, currency), currencyCode: currency },
    });
    const priced = await Promise.all(
      lines.map(async (line) => ({
        ...line,
        unitMinor: atFaceValue(minorOf((await variantOf(line.variantId)).price, own), own, currency),
      })),
    );
    const amountSet = bag(sum(priced.map(({ unitMinor, quantity }) => unitMinor * quantity)));
    return {
      ...{ test: true, currency: own, presentmentCurrency: currency, email: address.email || undefined },
      shippingAddress: mailingAddressOf(address),
      customAttributes: tag ? [{ key: TAG_ATTRIBUTE, value: tag }] : [],
      lineItems: priced.map(({ variantId, quantity, unitMinor }) => ({
        ...{ variantId: gid("ProductVariant", variantId), quantity },
        ...{ requiresShipping: true, priceSet: bag(unitMinor) },
      })),
      ...(paid
        ? { transactions: [{ kind: "SALE", status: "SUCCESS", gateway: "bogus", test: true, amountSet }] }
        : { financialStatus: "PENDING" }),
    };
  }

  return {
    credentials,

    async addProduct({ title, description, optionName = "Title", variants }) {
      const { shop, location, publications } = await places();
      const values = variants.map(({ option = "Default Title" }) => ({ name: option }));
      const input = {
        ...{ title, descriptionHtml: description, status: "ACTIVE", productOptions: [{ name: optionName, values }] },
        variants: variants.map(({ sku, priceMinor, stock }, place) => ({
          ...{ sku, price: toDecimal(priceMinor, shop.currencyCode), optionValues: [{ optionName, ...values[place] }] },
          inventoryItem: { tracked: stock !== undefined },
          inventoryQuantities:
            stock === undefined ? [] : [{ locationId: location.id, name: "available", quantity: stock }],
        })),
      };
      const { product } = made(await api.mutate(operations.SET_PRODUCT, { input }, productSchema));
      const everywhere = publications.map(({ id }) => ({ publicationId: id }));
      made(await api.mutate(operations.PUBLISH, { id: gid("Product", product.id), input: everywhere }));
      return { id: product.id, variants: Object.fromEntries(product.variants.map(({ id, sku }) => [sku, id])) };
    },

    async changeVariant(product, sku, { priceMinor, stock }) {
      const id = present(product.variants[sku], `the variant ${sku}`);
      const { shop, location } = await places();
      const variant = {
        id: gid("ProductVariant", id),
        ...(priceMinor !== undefined && { price: toDecimal(priceMinor, shop.currencyCode) }),
        ...(stock !== undefined && { inventoryItem: { tracked: true } }),
      };
      made(await api.mutate(operations.UPDATE_VARIANT, { id: gid("Product", product.id), variant }));
      if (stock === undefined) return;
      const inventoryItemId = (await variantOf(id)).inventoryItem.id;
      const level = { inventoryItemId, locationId: location.id, quantity: stock, changeFromQuantity: null };
      made(await api.mutate(operations.SET_STOCK, { level, key: crypto.randomUUID() }));
    },

    async deleteProduct({ id }) {
      made(await api.mutate(operations.DELETE_PRODUCT, { id: gid("Product", id) }));
    },

    async placeOrder(wanted) {
      const input = await orderInputOf(wanted);
      const { order } = await eventually("took the order", async () => {
        const result = await api.mutate(operations.CREATE_ORDER, { order: input }, orderSchema);
        return !result.ok && /too many/i.test(result.message) ? undefined : made(result);
      });
      await eventually("found the order", async () =>
        (await ordersNumbered(api, order.name)).find(({ id }) => id === order.id),
      );
      return { id: order.id, number: numberOf(order.name) };
    },

    async ship(orderId, tracking) {
      const { order } = await api.query(operations.PARCELS_DUE, { id: gid("Order", orderId) }, dueSchema);
      const due = order.fulfillmentOrders.filter(({ status }) => status === "OPEN" || status === "IN_PROGRESS");
      const fulfillment = {
        lineItemsByFulfillmentOrder: due.map(({ id }) => ({ fulfillmentOrderId: id })),
        trackingInfo: tracking && { company: tracking.carrier, number: tracking.number, url: tracking.url },
      };
      made(await api.mutate(operations.FULFIL, { fulfillment }));
    },

    async refund(id, amountMinor) {
      const order = present(await readOrder(api, id), "the order");
      const { id: parentId, gateway } = present((await readPayments(api, order)).payments[0], "a payment");
      const [orderId, amount] = [gid("Order", id), toDecimal(amountMinor, order.currency)];
      const input = {
        orderId,
        currency: order.currency,
        transactions: [{ orderId, parentId, gateway, amount, kind: "REFUND" }],
      };
      made(await api.mutate(CREATE_REFUND, { input, key: crypto.randomUUID() }));
    },
  };
}
