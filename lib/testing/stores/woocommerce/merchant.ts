import { z } from "zod";
import { toDecimal } from "@/lib/core/money";
import { present } from "@/lib/core/result";
import type { Address } from "@/lib/core/vocabulary/address";
import type { CredentialsOf } from "@/lib/core/vocabulary/stores";
import { type Send, sendFrom } from "@/lib/stores/connected/send";
import { Api, bodyOf } from "@/lib/stores/woocommerce/api";
import { readCurrency } from "@/lib/stores/woocommerce/settings";
import type { Merchant, NewProduct } from "@/lib/testing/stores/merchant";

const madeSchema = z.looseObject({ id: z.int() });
const gatewaysSchema = z.array(z.object({ id: z.string(), method_supports: z.array(z.string()) }));

export type WooMerchant = Merchant & {
  credentials: CredentialsOf<"woocommerce">;
  /** A store with none has its paid orders paid by transfer, and they cannot be refunded. */
  refundingGateway(): Promise<string>;
  /** Any other call under `wc/v3`. It throws unless the store takes it. */
  rest<T = z.infer<typeof madeSchema>>(
    method: "GET" | "POST" | "PUT" | "DELETE",
    path: string,
    body?: object,
  ): Promise<T>;
};

export const send: Send = sendFrom({ env: { WEBHOOK_PRIVATE_ADDRESSES: [], WEBHOOK_PROXY_HOSTS: [] } } as never);

export function addressFields({
  name,
  email,
  phone = "",
  line1,
  line2 = "",
  city,
  region,
  postalCode,
  country,
}: Address): { billing: object; shipping: object } {
  const [first_name, ...rest] = name.split(" ");
  const shipping = {
    ...{ first_name, last_name: rest.join(" "), phone },
    ...{ address_1: line1, address_2: line2, city, state: region, postcode: postalCode, country },
  };
  // WooCommerce refuses an empty email, and takes none.
  return { shipping, billing: { ...shipping, ...(email && { email }) } };
}

function stockFields(stock: number | undefined): object {
  return stock === undefined ? {} : { manage_stock: true, stock_quantity: stock };
}

export function wooMerchant(credentials: CredentialsOf<"woocommerce">): WooMerchant {
  const api = new Api(credentials, send);
  const rest: WooMerchant["rest"] = async <T>(method: Parameters<Api["call"]>[0], target: string, body?: object) => {
    const [path = "", query] = target.split("?");
    const reply = await api.call(method, path, Object.fromEntries(new URLSearchParams(query)), body);
    return bodyOf(reply, z.unknown()) as T;
  };

  async function offerOf({ sku, priceMinor, stock }: NewProduct["variants"][number]): Promise<object> {
    return { sku, regular_price: toDecimal(priceMinor, await readCurrency(api)), ...stockFields(stock) };
  }

  async function refundingGateway(): Promise<string> {
    const gateways = await api.read("payment_gateways", { _fields: "id,method_supports" }, gatewaysSchema);
    return gateways.find(({ method_supports }) => method_supports.includes("refunds"))?.id ?? "bacs";
  }

  return {
    credentials,
    rest,
    refundingGateway,

    async addProduct({ title: name, description, optionName, variants }) {
      if (!optionName) {
        const variant = present(variants[0], "a variant");
        const { id } = await rest("POST", "products", { name, description, ...(await offerOf(variant)) });
        return { id: String(id), variants: { [variant.sku]: String(id) } };
      }
      const attributes = [
        { name: optionName, variation: true, visible: true, options: variants.map(({ option }) => option) },
      ];
      const { id } = await rest("POST", "products", { name, description, type: "variable", attributes });
      const ids: Record<string, string> = {};
      for (const variant of variants) {
        const fields = { ...(await offerOf(variant)), attributes: [{ name: optionName, option: variant.option }] };
        ids[variant.sku] = String((await rest("POST", `products/${id}/variations`, fields)).id);
      }
      return { id: String(id), variants: ids };
    },

    async changeVariant({ id, variants }, sku, { priceMinor, stock }) {
      const price = priceMinor === undefined ? {} : { regular_price: toDecimal(priceMinor, await readCurrency(api)) };
      const path = variants[sku] === id ? `products/${id}` : `products/${id}/variations/${variants[sku]}`;
      await rest("PUT", path, { ...price, ...stockFields(stock) });
    },

    /** Into the bin, as the admin's pages do it. */
    async deleteProduct({ id }) {
      await rest("DELETE", `products/${id}`);
    },

    async placeOrder({ lines, address, paid, currency, tag }) {
      const attribution = Object.entries(tag ? { utm_source: "throughline", utm_content: tag } : {});
      const order = await rest("POST", "orders", {
        ...addressFields(address),
        ...(paid
          ? { payment_method: await refundingGateway(), set_paid: true }
          : { payment_method: "bacs", status: "on-hold" }),
        currency,
        // It takes a variation's id here too.
        line_items: lines.map(({ variantId, quantity }) => ({ product_id: Number(variantId), quantity })),
        meta_data: attribution.map(([name, value]) => ({ key: `_wc_order_attribution_${name}`, value })),
      });
      return { id: String(order.id), number: String(order.number) };
    },

    async ship(orderId, tracking) {
      const parcel = {
        custom_tracking_provider: tracking?.carrier,
        tracking_number: tracking?.number ?? "",
        custom_tracking_link: tracking?.url,
      };
      const meta_data = tracking ? [{ key: "_wc_shipment_tracking_items", value: [parcel] }] : [];
      await rest("PUT", `orders/${orderId}`, { status: "completed", meta_data });
    },

    async refund(orderId, amountMinor) {
      const { currency } = await rest("GET", `orders/${orderId}`);
      await rest("POST", `orders/${orderId}/refunds`, {
        amount: toDecimal(amountMinor, String(currency)),
        api_refund: false,
      });
    },
  };
}
