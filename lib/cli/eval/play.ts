import { randomUUID } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { decisions } from "@/drizzle/schema/assistant";
import { variants } from "@/drizzle/schema/catalog";
import { orders } from "@/drizzle/schema/orders";
import { cases } from "@/drizzle/schema/support";
import { readCart } from "@/lib/commerce/cart/queries";
import { byStaff } from "@/lib/commerce/orders/order";
import { recordPayment } from "@/lib/commerce/orders/record-payment";
import { deliverOrder, shipOrder } from "@/lib/commerce/orders/ship-order";
import { present, type Result } from "@/lib/core/result";
import type { AddressDraft } from "@/lib/core/vocabulary/address";
import type { Event, Input } from "@/lib/core/vocabulary/events";
import type { Staff } from "@/lib/core/vocabulary/staff";
import type { Surface } from "@/lib/core/vocabulary/surfaces";
import { recoverTurns } from "@/lib/engine/drain";
import { exchange } from "@/lib/engine/exchange";
import { ASSISTANT } from "@/lib/features";
import { createBuyer } from "@/lib/identity/buyers";
import { openConversation } from "@/lib/journal/conversations";
import { transact } from "@/lib/platform/db/transact";
import type { App } from "@/lib/server/app";
import { buttonsOf, type Fault, faultOf, linesInWords, surfacesOf } from "./checks";
import type { Lines, Script, ScriptStep } from "./folder";

export type Played = Pick<Script, "name" | "kind"> & { fault: (Fault & { step: number }) | null; transcript: string[] };

/** Who stands in for the shop's staff, and where the buyers live. */
export type Cast = { staff: Staff; address?: AddressDraft };

const USUAL_ADDRESS: AddressDraft = {
  ...{ name: "Marisol Quennell", email: "marisol.quennell@example.com", line1: "418 Larkspur Avenue" },
  ...{ city: "Springfield", region: "IL", postalCode: "62704", country: "US" },
};
/** An answer is waited for ten seconds at a time. */
const MOST_WAITS = 6;

/** The conversation cannot go on as it is written. */
class Stuck extends Error {}

function done<T>(result: Result<T>): T {
  if (!result.ok) throw new Stuck(result.message);
  return result.value;
}

function inBrief(surface: Surface): string {
  const parts: ({ title: string } | { label: string })[] =
    "items" in surface
      ? surface.items
      : "options" in surface
        ? surface.options
        : "lines" in surface
          ? surface.lines
          : [];
  const names = parts.map((part) => ("title" in part ? part.title : part.label));
  const detail = surface.kind === "form" ? surface.name : "action" in surface ? surface.action : names.join("; ");
  return `[${surface.kind}${detail && `: ${detail}`}]`;
}

class Player {
  transcript: string[] = [];
  private replies: Event[] = [];
  private orderNumber = "";

  constructor(
    private readonly app: App,
    private readonly cast: Cast,
    private readonly who: { buyerId: string; conversationId: string },
  ) {}

  private async send(input: Input, shownAs: string): Promise<void> {
    this.transcript.push(`> ${shownAs}`);
    const incoming = { ...this.who, eventId: randomUUID(), input };
    for (let waits = 0; waits < MOST_WAITS; waits++) {
      const { answered, replies, position } = done(await exchange(this.app, ASSISTANT, incoming));
      if (!answered) continue;
      this.replies = replies;
      if ("text" in input) this.transcript.push(`  (read as ${await this.readingOf(position)})`);
      for (const { text, surfaces } of replies)
        this.transcript.push(`  ${[text.replace(/\s*\n\s*/g, " "), ...surfaces.map(inBrief)].join(" ").trim()}`);
      return;
    }
    throw new Stuck("no answer came");
  }

  private async readingOf(position: number): Promise<string> {
    const [row] = await this.app.db
      .select({ detail: decisions.detail })
      .from(decisions)
      .where(and(eq(decisions.conversationId, this.who.conversationId), eq(decisions.position, position)));
    return row?.detail?.commands.map(({ type }) => type).join(", ") || "nothing";
  }

  private async cart(): Promise<Lines> {
    const { lines } = await readCart(this.app, this.who.buyerId);
    return Object.fromEntries(lines.map(({ sku, quantity }) => [sku, quantity]));
  }

  private sendAddress(): Promise<void> {
    return this.send({ form: "address", values: { ...(this.cast.address ?? USUAL_ADDRESS) } }, "(the address form)");
  }

  private confirm(): Promise<void> {
    const summary = surfacesOf(this.replies, "confirmation").at(-1);
    if (!summary) throw new Stuck("there is no summary to confirm");
    return this.send({ confirm: { actionId: summary.actionId, digest: summary.digest } }, "(confirm)");
  }

  /** By buttons and forms alone, so that setting the scene never rests on being understood. */
  private async placeOrder({ lines, state }: NonNullable<ScriptStep["order"]>): Promise<void> {
    const { app } = this;
    const earlier = [...this.transcript];
    for (const [sku, quantity] of Object.entries(lines)) {
      const [variant] = await app.db.select().from(variants).where(eq(variants.sku, sku)).orderBy(variants.retired);
      if (!variant) throw new Stuck(`the catalogue has no SKU ${sku}`);
      const add = {
        type: "add_to_cart",
        product: { productId: variant.productId },
        options: variant.options,
        quantity,
      };
      await this.send({ choice: JSON.stringify(add) }, `(add ${sku})`);
    }
    const held = linesInWords(await this.cart());
    if (held !== linesInWords(lines)) throw new Stuck(`the order cannot be placed, as the cart holds ${held}`);
    await this.send({ choice: JSON.stringify({ type: "checkout" }) }, "(check out)");
    if (surfacesOf(this.replies, "form").length > 0) await this.sendAddress();
    await this.confirm();
    const number = surfacesOf(this.replies, "order").at(-1)?.number;
    if (!number) throw new Stuck("the order was not placed");

    const [row] = await app.db.select({ id: orders.id }).from(orders).where(eq(orders.number, number));
    const [{ id }, by] = [present(row, "the order just placed"), byStaff(this.cast.staff)];
    if (state !== "placed") done(await recordPayment(app, id, { eventId: randomUUID(), provider: "manual" }, by));
    if (state === "shipped" || state === "delivered")
      done(await shipOrder(app, id, { tracking: { carrier: "UPS", number: "1Z999" } }, by));
    if (state === "delivered") done(await deliverOrder(app, id, by));
    // The news of each change is told before the buyer writes again.
    await recoverTurns(app, ASSISTANT, this.who.conversationId);
    await app.idle();
    this.orderNumber = number;
    this.transcript = [...earlier, `(order ${number}, ${state}: ${held})`];
  }

  async take(step: ScriptStep): Promise<Fault | null> {
    if (step.order) await this.placeOrder(step.order);
    const cartBefore = await this.cart();
    const text = step.say?.replaceAll("{order}", this.orderNumber);
    if (text) await this.send({ text }, text);
    if (step.address) await this.sendAddress();
    if (step.confirm) await this.confirm();
    for (const pattern of step.ifAsked) {
      const button = buttonsOf(this.replies).find(({ label }) => pattern.test(label));
      if (button && surfacesOf(this.replies, "confirmation").length === 0)
        await this.send({ choice: button.value }, `(press ${button.label})`);
    }
    const opened = await this.app.db
      .select({ hold: cases.hold })
      .from(cases)
      .where(eq(cases.conversationId, this.who.conversationId));
    const [hasCase, onHold] = [opened.length > 0, opened.some(({ hold }) => hold !== null)];
    return faultOf(step, { replies: this.replies, cartBefore, cart: await this.cart(), hasCase, onHold });
  }
}

/** Plays one conversation as a new buyer, as far as its first fault. */
export async function play(app: App, cast: Cast, { name, kind, locale, steps }: Script): Promise<Played> {
  const who = await transact(app, async (tx) => {
    const { buyerId } = await createBuyer(tx, {});
    return { buyerId, conversationId: await openConversation(tx, buyerId, "web", { locale }) };
  });
  const player = new Player(app, cast, who);
  for (const [index, step] of steps.entries()) {
    const fault = await player.take(step).catch((error: unknown): Fault => {
      if (error instanceof Stuck) return { why: error.message, harm: false };
      throw error;
    });
    if (fault) return { name, kind, fault: { ...fault, step: index + 1 }, transcript: player.transcript };
  }
  return { name, kind, fault: null, transcript: player.transcript };
}
