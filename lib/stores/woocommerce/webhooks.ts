import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import type { Notice } from "@/lib/stores/connected/remote";
import { type Api, bodyOf } from "./api";
import { idField, textField } from "./fields";
import { readList } from "./paging";

const TOPICS = [
  "product.created",
  "product.updated",
  "product.deleted",
  "product.restored",
  "order.created",
  "order.updated",
];

const webhookSchema = z.object({
  id: idField,
  name: textField,
  status: textField,
  topic: textField,
  delivery_url: textField,
});
const payloadSchema = z.object({ id: z.coerce.number().pipe(idField), parent_id: idField.catch(0) });

async function webhooksTo(api: Api, url: string): Promise<z.infer<typeof webhookSchema>[]> {
  const { items } = await readList(api, "webhooks", {}, webhookSchema, 10);
  return items.filter(({ delivery_url }) => delivery_url === url);
}

export async function subscribe(api: Api, { url, secret }: { url: string; secret: string }): Promise<string[]> {
  // A webhook's secret cannot be read back, so its name tells whether it has this one.
  const name = `Throughline ${createHash("sha256").update(secret).digest("hex").slice(0, 8)}`;
  const existing = await webhooksTo(api, url);
  const mended: string[] = [];
  for (const topic of TOPICS) {
    const webhook = existing.find((each) => each.topic === topic);
    if (webhook?.status === "active" && webhook.name === name) continue;
    const fields = { name, topic, secret, delivery_url: url, status: "active" };
    bodyOf(
      await api.call(webhook ? "PUT" : "POST", webhook ? `webhooks/${webhook.id}` : "webhooks", {}, fields),
      webhookSchema,
    );
    mended.push(topic);
  }
  return mended;
}

export async function unsubscribe(api: Api, { url }: { url: string }): Promise<void> {
  for (const { id } of await webhooksTo(api, url))
    bodyOf(await api.call("DELETE", `webhooks/${id}`, { force: "true" }), webhookSchema);
}

function payloadOf(body: Buffer): z.infer<typeof payloadSchema> | undefined {
  try {
    return payloadSchema.parse(JSON.parse(body.toString()));
  } catch {
    return undefined;
  }
}

/** Delivery ids are not read: two deliveries in one second share one, and a notice does no harm twice. */
export function readWebhook({ headers, body }: { headers: Headers; body: Buffer }, secret: string): Notice[] | null {
  const given = Buffer.from(headers.get("x-wc-webhook-signature") ?? "", "base64");
  const expected = createHmac("sha256", secret).update(body).digest();
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;
  const [resource] = (headers.get("x-wc-webhook-topic") ?? "").split(".");
  const payload = payloadOf(body);
  // A variation comes under the products' topics. A product that is gone by the time of delivery comes as an error.
  if (resource === "product")
    return [payload ? { about: "product", id: String(payload.parent_id || payload.id) } : { about: "catalog" }];
  return resource === "order" && payload ? [{ about: "order", id: String(payload.id) }] : [];
}
