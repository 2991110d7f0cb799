import { randomUUID } from "node:crypto";
import type { Told } from "@/lib/cli/drill/guarantees";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Input } from "@/lib/core/vocabulary/events";
import type { CrashPoint } from "@/lib/platform/context";
import { ADDRESS, type Confirmation, type TestBuyer } from "@/lib/testing/buyer";
import type { TestSeller } from "@/lib/testing/sellers";
import type { TestShop } from "@/lib/testing/shop";

export type World = {
  shop: TestShop;
  /** The seller's chat is the last. */
  buyers: TestBuyer[];
  seller: TestSeller;
  /** Every summary shown so far, to anyone. */
  summaries: (Confirmation & { to: TestBuyer })[];
  told: Told[];
};

/** `pick` gives the move's random choices, so that a run is fixed by its seed. */
type Move = (world: World, pick: <T>(among: readonly T[]) => T | undefined) => Promise<unknown>;

export const SELLERS_PRODUCT = "Clay Vase";

const WORDS = [
  "do you have kettles",
  "cheaper",
  "add the first one",
  "add a desk lamp",
  "add two clay vases",
  "make it three",
  "remove it",
  "yes, confirmed",
  "where were we",
  "never mind",
  "where is my order",
  "how long does shipping take",
  "can I talk to a person about my order",
  "someone has stolen my card",
];
const ERRANDS: Command[] = [{ type: "cancel_order" }, { type: "request_refund", reason: "broken" }];
const CRASH_POINTS: CrashPoint[] = [
  "after_capture",
  "after_understanding",
  "before_turn_commit",
  "before_acknowledgement",
];
const MINUTE_MS = 60_000;

async function send(world: World, buyer: TestBuyer | undefined, input: Input, eventId = randomUUID()): Promise<void> {
  if (!buyer) return;
  const { position, replies, surface } = await buyer.send(input, eventId);
  world.told.push({
    conversationId: buyer.id,
    eventId,
    position,
    after: 0,
    replies: replies.map((reply) => ({ eventId: reply.eventId, position: reply.position })),
  });
  const summary = surface("confirmation");
  if (summary) world.summaries.push({ ...summary, to: buyer });
}

const tap = (command: Command): Input => ({ choice: JSON.stringify(command) });
const confirm = ({ actionId, digest }: Confirmation): Input => ({ confirm: { actionId, digest } });

async function checkOut(world: World, buyer: TestBuyer | undefined, words: string | undefined): Promise<void> {
  await send(world, buyer, tap({ type: "add_to_cart", product: { words } }));
  await send(world, buyer, tap({ type: "checkout" }));
  await send(world, buyer, { form: "address", values: { ...ADDRESS } });
}

async function confirmLatest(world: World): Promise<void> {
  const summary = world.summaries.at(-1);
  if (summary) await Promise.all([1, 2].map(() => send(world, summary.to, confirm(summary))));
}

/** Staff may well be refused, but never by an error. */
async function staff({ shop }: World, path: string, body: object = {}): Promise<void> {
  const { status, text } = await shop.call("POST", path, body);
  if (status >= 500 || status === 400) throw new Error(`${path} answered ${status}: ${text}`);
}

async function listed({ shop }: World, path: string): Promise<{ id: string; number: string }[]> {
  return (await shop.ops("GET", path)).items;
}

export const MOVES: Record<string, Move> = {
  "a buyer types": (world, pick) => send(world, pick(world.buyers), { text: pick(WORDS) ?? "" }),
  "a buyer reaches a summary": (world, pick) =>
    checkOut(world, pick(world.buyers), pick(["steel kettle", "desk lamp", SELLERS_PRODUCT])),
  async "a buyer orders"(world, pick) {
    await checkOut(world, pick(world.buyers), pick(["desk lamp", SELLERS_PRODUCT]));
    await confirmLatest(world);
  },
  async "a buyer cancels or asks for a refund"(world, pick) {
    const [errand, order] = [pick(ERRANDS), pick(await listed(world, "/orders"))];
    for (const buyer of world.buyers)
      await send(world, buyer, tap({ ...errand, orderNumber: order?.number } as Command));
    await confirmLatest(world);
  },
  async "anyone confirms any old summary"(world, pick) {
    const summary = pick(world.summaries);
    if (summary) await send(world, pick([summary.to, ...world.buyers]), confirm(summary));
  },
  async "a digest is wrong"(world) {
    const summary = world.summaries.at(-1);
    if (summary) await send(world, summary.to, confirm({ ...summary, digest: "0".repeat(64) }));
  },
  async "the seller ships or asks to be paid"(world, pick) {
    const orderNumber = pick(await listed(world, "/orders"))?.number;
    const task = pick<Command>([{ type: "seller_ship", orderNumber, tracking: "" }, { type: "seller_request_payout" }]);
    await world.seller.signIn();
    if (task) await send(world, world.seller.chat, tap(task));
    await confirmLatest(world);
  },
  async "staff work an order"(world, pick) {
    const order = pick(await listed(world, "/orders"));
    const steps = [["payments"], ["payments", "ship", "deliver"], ["ship"], ["cancel"]];
    for (const step of (order && pick(steps)) ?? [])
      await staff(
        world,
        `/orders/${order?.id}/${step}`,
        step === "payments" ? { eventId: randomUUID() } : step === "cancel" ? { note: "Asked by phone" } : {},
      );
  },
  async "staff decide a refund"(world, pick) {
    const refund = pick(await listed(world, "/refunds"));
    for (const step of refund ? ["approve", "paid"] : []) await staff(world, `/refunds/${refund?.id}/${step}`);
  },
  async "staff work the cases"(world) {
    for (const { id } of await listed(world, "/cases")) {
      await staff(world, `/cases/${id}/claim`);
      await staff(world, `/cases/${id}/messages`, { eventId: randomUUID(), kind: "note", text: "Looked into it" });
      await staff(world, `/cases/${id}/release`, { reason: "Checked" });
      await staff(world, `/cases/${id}/resolve`);
    }
  },
  "a price changes": ({ shop }, pick) =>
    shop.changeVariant(pick(["KETTLE", "LAMP"]) ?? "", { priceMinor: pick([1999, 2450, 7300]) }),
  "the clock jumps": async ({ shop }, pick) => shop.app.advance((pick([1, 16, 45, 3000]) ?? 0) * MINUTE_MS),
  "a chore runs": ({ shop }, pick) => shop.runChore(pick(["actions", "summaries"]) ?? ""),
  async "a process dies mid-turn"(world, pick) {
    const summary = world.summaries.at(-1);
    const [buyer, input] = summary ? [summary.to, confirm(summary)] : [pick(world.buyers), { text: "add a desk lamp" }];
    const eventId = randomUUID();
    await world.shop.crashAt(pick(CRASH_POINTS) ?? "after_capture", async (doomed) =>
      buyer?.through(doomed).send(input, eventId),
    );
    await world.shop.settle();
    await send(world, buyer, input, eventId);
  },
};
