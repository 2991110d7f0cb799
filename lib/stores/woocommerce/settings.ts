import { z } from "zod";
import { StoreTrouble } from "@/lib/stores/connected/send";
import { type Api, bodyOf } from "./api";

const groupSchema = z.array(z.object({ id: z.string(), value: z.unknown().optional() }));

/** A tab of WooCommerce's settings, by names without their `woocommerce_`. One that this version lacks is empty. */
export async function readSettings(api: Api, group: "general" | "tax" | "advanced"): Promise<Record<string, unknown>> {
  const reply = await api.call("GET", `settings/${group}`, { _fields: "id,value" });
  const settings = reply.status === 404 ? [] : bodyOf(reply, groupSchema);
  return Object.fromEntries(settings.map(({ id, value }) => [id.replace(/^woocommerce_/, ""), value]));
}

export async function readCurrency(api: Api): Promise<string> {
  const { currency } = await readSettings(api, "general");
  if (typeof currency === "string" && /^[A-Z]{3}$/.test(currency)) return currency;
  throw new StoreTrouble("down", "The store did not say which currency it sells in.");
}
