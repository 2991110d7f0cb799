// biome-ignore-all lint/style/noRestrictedImports: the drill needs a store to write to, and the tests' stand-in is one
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { SetupError } from "@/lib/cli/report";
import type { Acknowledgement } from "@/lib/core/contracts/conversations";
import { present } from "@/lib/core/result";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Input } from "@/lib/core/vocabulary/events";
import type { Surface, SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import { findMismatches } from "@/lib/operations/reconciler/find-mismatches";
import { codeSentTo } from "@/lib/testing/mail";
import { type FakeWooCommerce, startFakeWooCommerce } from "@/lib/testing/stores/woocommerce/fake";
import type { Findings } from "./guarantees";
import type { ScratchShop } from "./scratch-shop";
import { ADDRESS } from "./traffic";

const PATIENCE_MS = 60_000;
const BUYER = { ...ADDRESS, email: "store.buyer@example.com" };

async function call<Answer>(
  { webs }: ScratchShop,
  method: string,
  path: string,
  token?: string,
  body?: object,
): Promise<Answer> {
  const response = await fetch(`${webs[0]?.url}/api/v1${path}`, {
    method,
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body ?? {}),
  });
  if (!response.ok) throw new SetupError(`${path} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

/** The first row that the query comes to give. */
async function until<Row>({ app }: ScratchShop, what: string, query: ReturnType<typeof sql>): Promise<Row> {
  for (const signal = AbortSignal.timeout(PATIENCE_MS); !signal.aborted; await sleep(100)) {
    const [row] = await app.db.execute(query);
    if (row) return row as Row;
  }
  throw new SetupError(`The drill waited in vain for ${what}.`);
}

/** A buyer pays at the store, and then confirms that the order is to be cancelled. Returns their conversation. */
async function askToCancel(shop: ScratchShop, store: FakeWooCommerce): Promise<string> {
  const { id, token } = await call<{ id: string; token: string }>(shop, "POST", "/conversations");
  const send = (input: Input): Promise<Acknowledgement> =>
    call(shop, "POST", `/conversations/${id}/messages`, token, { eventId: randomUUID(), ...input });
  async function press<Kind extends Surface["kind"]>(command: Command, kind: Kind): Promise<SurfaceOf<Kind>> {
    const { replies } = await send({ choice: JSON.stringify(command) });
    const surfaces = replies.flatMap((reply) => reply.surfaces);
    return present(
      surfaces.find((each): each is SurfaceOf<Kind> => each.kind === kind),
      `${kind} under "${replies[0]?.text}"`,
    );
  }
  const { productId } = await until<{ productId: string }>(
    shop,
    "the store's product",
    sql`select id as "productId" from products where published`,
  );
  await press({ type: "add_to_cart", product: { productId }, quantity: 1 }, "cart");
  const { number: orderNumber } = await store.checkOut((await press({ type: "checkout" }, "link")).url, BUYER);
  await press({ type: "cancel_order", orderNumber, email: BUYER.email }, "choices");
  const code = await codeSentTo(shop.app, BUYER.email);
  const { actionId, digest } = await press({ type: "cancel_order", orderNumber, code }, "confirmation");
  await send({ confirm: { actionId, digest } });
  return id;
}

/** Kills the worker once a connected store has refunded and cancelled an order, and before that is recorded here. */
export async function drillStoreWrite(shop: ScratchShop): Promise<Findings> {
  const { app, worker, apiKey } = shop;
  const store = await startFakeWooCommerce();
  try {
    store.fill(1, 1);
    await call(shop, "PUT", "/ops/store", apiKey, store.credentials);
    const conversationId = await askToCancel(shop, store);
    const { id } = await until<{ id: string }>(shop, "the change", sql`select id from store_changes`);
    const death = worker.dieAt("after_store_write");
    await call(shop, "POST", `/ops/store/changes/${id}/approve`, apiKey).catch(() => null);
    if (await Promise.race([death, sleep(PATIENCE_MS, "late", { ref: false })]))
      throw new SetupError("The store was never written to.");
    // As if its lease of a minute had run out.
    await app.db.execute(sql`update outbox set due_at = now() where kind = 'store.change'`);
    await worker.start();
    await until(
      shop,
      "the buyer to be told",
      sql`select from pending_actions where kind = 'cancel_order' and status <> 'submitted'`,
    );

    const writes = store.orderWrites.map(({ operation }) => operation);
    const told = await app.db.execute(sql`select from events where conversation_id = ${conversationId}
      and body -> 'surfaces' @> '[{"kind": "action_status", "status": "completed"}]'`);
    const isOnce = writes.includes("refund") && new Set(writes).size === writes.length;
    return {
      "The store is written to once": isOnce ? [] : [writes.join(", ") || "no write"],
      "The buyer is told once that it is done": told.length === 1 ? [] : [`${told.length} replies`],
      "Our records agree": (await findMismatches(app)).filter(({ invariant }) => invariant).map(({ check }) => check),
    };
  } finally {
    await store.close();
  }
}
