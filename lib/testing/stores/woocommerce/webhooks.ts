import { createHmac } from "node:crypto";
import { pageOf, RestError } from "./rest";

type Webhook = { id: number; name: string; status: string; topic: string; delivery_url: string; secret: string };

function show({ secret: _, ...webhook }: Webhook): object {
  return webhook;
}

export class Webhooks {
  readonly waiting: Request[] = [];
  private readonly webhooks = new Map<number, Webhook>();
  private lastId = 0;

  list(query: URLSearchParams): Response {
    return pageOf(this.webhooks.values(), query, show);
  }

  create(fields: Omit<Webhook, "id">): object {
    this.webhooks.set(++this.lastId, { ...fields, id: this.lastId, status: "active" });
    return show(this.get(this.lastId));
  }

  update(id: number, fields: Partial<Webhook>): object {
    return show(Object.assign(this.get(id), fields));
  }

  remove(id: number, force: boolean): object {
    const shown = show(this.get(id));
    if (!force) throw new RestError(501, "woocommerce_rest_trash_not_supported");
    this.webhooks.delete(id);
    return shown;
  }

  disableAll(): void {
    for (const webhook of this.webhooks.values()) webhook.status = "disabled";
  }

  /** A delivery's id is made of its webhook's and the second, so two can share one. */
  announce(topic: string, payload: () => object, time: string): void {
    for (const webhook of this.webhooks.values()) {
      if (webhook.topic !== topic || webhook.status !== "active") continue;
      const body = JSON.stringify(payload());
      const headers = {
        "content-type": "application/json",
        "x-wc-webhook-topic": topic,
        "x-wc-webhook-delivery-id": `${webhook.id}-${time}`,
        "x-wc-webhook-signature": createHmac("sha256", webhook.secret).update(body).digest("base64"),
      };
      this.waiting.push(new Request(webhook.delivery_url, { method: "POST", headers, body }));
    }
  }

  private get(id: number): Webhook {
    const webhook = this.webhooks.get(id);
    if (!webhook) throw new RestError(400, "woocommerce_rest_shop_webhook_invalid_id");
    return webhook;
  }
}
