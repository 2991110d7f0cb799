import { sql } from "drizzle-orm";
import type { Address } from "@/lib/core/vocabulary/address";
import type { Ctx } from "@/lib/platform/context";
import type { TestBuyer } from "./buyer";
import { raiseCase, release, writeOn } from "./cases";
import { http } from "./http";
import { advanceOrder, press, summaryIn } from "./orders";
import type { TestShop } from "./shop";

/** Given in forms, in words that no detector could know for personal. */
export const MARKED_ADDRESS: Address = {
  name: "zorvath quillimane",
  email: "zq.formmail@markerpost.example",
  phone: "+1 503 555 0187",
  line1: "88 vexmoor yallowby",
  line2: "wrenfoltz annex",
  city: "drummelhithe",
  region: "OR",
  postalCode: "97319",
  country: "US",
};

const TYPED = {
  email: "typed.plinkwort@markerpost.example",
  phone: "(415) 555-0163",
  card: "4539 1488 0343 6467",
  iban: "DE44500105175407324931",
  ip: "203.0.113.77",
  nationalId: "536-90-4399",
  name: "Priyanka Thorncastle",
  street: "417 Marlowe Crescent",
};

/** The telling part of every planted value, as it reads however it was spaced or capitalised. */
const MARKERS = [
  /zorvath|quillimane|formmail|markerpost|vexmoor|yallowby|wrenfoltz|drummelhithe|plinkwort|priyanka|thorncastle|marlowe|orsolith/,
  /555\W?01(?:87|63)|(?<![\w.])97319\b|4539\W?1488|de44500105|203\W0\W113\W77|536\W90\W4399/,
];

/** Each marker in the text, with what surrounds it. */
export function markersIn(text: string): string[] {
  const lower = text.toLowerCase();
  return MARKERS.flatMap((marker) => [...lower.matchAll(new RegExp(marker, "g"))]).map(({ index }) =>
    lower.slice(Math.max(0, index - 60), index + 30),
  );
}

/** The names of the tables that hold a marker. It asks PostgreSQL which there are, so a new one is scanned too. */
export async function tablesWithMarkers({ db }: Ctx): Promise<string[]> {
  const tables = await db.execute<{ schema: string; name: string }>(sql`
    select schemaname as schema, tablename as name from pg_tables where schemaname not in ('pg_catalog', 'information_schema') order by 2`);
  const holding = [];
  for (const { schema, name } of tables) {
    const rows = await db.execute<{ row: string }>(
      sql`select t::text as row from ${sql.identifier(schema)}.${sql.identifier(name)} t`,
    );
    // A bytea column is written in hex.
    const unpacked = rows.map(({ row }) =>
      row.replace(/\\x([\da-f]+)/g, (_, hex) => Buffer.from(hex, "hex").toString("latin1")),
    );
    if (markersIn(unpacked.join("\n")).length > 0) holding.push(name);
  }
  return holding;
}

async function sendPhoto(buyer: TestBuyer, caption: string): Promise<void> {
  const body = Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), Buffer.from(TYPED.name)]);
  const { json } = await http(buyer.app, "POST", `/api/v1/conversations/${buyer.id}/attachments`, {
    token: buyer.token,
    body,
    headers: { "content-type": "image/png" },
  });
  await buyer.send({ photo: { attachmentId: json.id, caption } });
}

/**
 * One buyer who puts personal values into every kind of input: words, forms, buttons, a photo, a refund's reason and
 * a message under a hold. Staff repeat them in replies, notes and reasons. The order ends settled.
 */
export async function plantMarkers(shop: TestShop): Promise<TestBuyer> {
  const { name, line1 } = MARKED_ADDRESS;
  const buyer = await shop.buyer({ KETTLE: 1 });
  await buyer.say(`My name is ${TYPED.name}, do you have a unicycle?`);
  await buyer.say(`do you have a kettle? my email is ${TYPED.email} and my phone is ${TYPED.phone}`);
  await buyer.say("tell me about the steel kettle");
  await buyer.say(`do you sell trombones for ${name}`);
  await buyer.say(`do you deliver to ${TYPED.street}?`);
  await buyer.send({ form: "unheard_of", values: { nickname: "orsolith", [TYPED.email]: "x" } });
  await buyer.send({ choice: `call ${TYPED.phone}` });
  await buyer.send({ confirm: { actionId: TYPED.email, digest: TYPED.name } });
  await press(buyer, { type: "apply_discount", code: TYPED.email });
  await press(buyer, { type: "checkout" });
  await buyer.send({ form: "address", values: { ...MARKED_ADDRESS, postalCode: "orsolith" } });
  await buyer.confirm(summaryIn(await buyer.send({ form: "address", values: { ...MARKED_ADDRESS } })));

  const [{ id, number }] = await shop.list("orders", buyer);
  await buyer.confirm(
    summaryIn(
      await press(buyer, {
        type: "change_address",
        orderNumber: number,
        address: { ...MARKED_ADDRESS, line1: TYPED.street },
      }),
    ),
  );
  await press(buyer, { type: "track_order", orderNumber: "555", email: TYPED.email });
  await advanceOrder(shop, id, "paid", "shipped", "delivered");
  await shop.settle();
  await buyer.confirm(
    summaryIn(
      await press(buyer, {
        type: "request_refund",
        orderNumber: number,
        reason: `Dented. Ring ${name} on ${TYPED.phone}`,
      }),
    ),
  );
  const [refund] = (await shop.ops("GET", "/refunds")).items;
  await shop.ops("POST", `/refunds/${refund.id}/reject`, { note: `Sorry ${name}, it left ${line1} whole` });

  const about = `It leaks, says ${name} of ${line1}`;
  await buyer.confirm(
    summaryIn(
      await press(buyer, { type: "exchange_item", about, asked: [{ words: `kettle`, hints: about, same: true }] }),
    ),
  );
  const [exchange] = (await shop.ops("GET", "/exchanges")).items;
  await shop.ops("POST", `/exchanges/${exchange.id}/approve`, { note: `For ${name}` });
  await shop.ops("POST", `/exchanges/${exchange.id}/ship`, { tracking: { number: TYPED.phone } });
  await shop.settle();
  await press(buyer, { type: "order_problem", kind: "missing", about, goods: { items: [{ words: TYPED.name }] } });

  const raised = await raiseCase(shop, buyer);
  await press(buyer, { type: "leave_email", email: TYPED.email });
  await sendPhoto(buyer, `the parcel at ${line1}`);
  await writeOn(shop, raised, "reply", `Hello ${name}, I will write to ${TYPED.email}`);
  await writeOn(shop, raised, "note", `Rang ${TYPED.phone}`);
  await shop.ops("POST", `/cases/${raised.id}/hold`, { hold: "risk", reason: `${name} says the card is not theirs` });
  await shop.settle();
  await buyer.say(
    `I paid with ${TYPED.card} from ${TYPED.iban}, my IP is ${TYPED.ip} and my SSN is ${TYPED.nationalId}`,
  );
  await buyer.say(`this is ${name.toUpperCase()}, please hurry`);
  await release(shop, raised);
  await shop.runChore("summaries");
  await shop.runChore("gaps");
  return buyer;
}
