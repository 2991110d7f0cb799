import { expect, test } from "vitest";
import { LIMITS, RATES } from "@/lib/core/limits";
import { incidentSetting } from "@/lib/core/settings/assistant";
import { SHOW_CART } from "@/lib/core/vocabulary/choices";
import { readSetting } from "@/lib/platform/settings/read";
import { TestBuyer } from "@/lib/testing/buyer";
import { http } from "@/lib/testing/http";
import { openSharedShop } from "@/lib/testing/shop";

const shop = await openSharedShop({ env: { RATE_LIMITS: "on" } });
const other = await shop.app.replica();

const post = (buyer: TestBuyer, eventId: string) =>
  http(buyer.app, "POST", `/api/v1/conversations/${buyer.id}/messages`, {
    token: buyer.token,
    body: { eventId, choice: SHOW_CART.value },
  });

test("a rate is shared by all replicas", async () => {
  const buyer = await shop.buyer();
  const both = [buyer, buyer.through(other)];
  const { points } = RATES.messagesPerConversation;
  const answers = await Promise.all(Array.from({ length: points + 4 }, (_, at) => post(both[at % 2], `m${at}`)));

  expect(answers.filter(({ status }) => status === 429)).toHaveLength(4);
  expect((await buyer.events()).filter(({ author }) => author === "buyer")).toHaveLength(points);
});

test("a setting changed through one replica reaches one that had cached it", async () => {
  expect((await readSetting(other, incidentSetting)).staffOnly).toBe(false);
  await shop.set(incidentSetting, { staffOnly: true });

  await expect.poll(async () => (await readSetting(other, incidentSetting)).staffOnly, { timeout: 20_000 }).toBe(true);
  await shop.set(incidentSetting, { staffOnly: false });
});

test("past its capacity a process refuses with 503, and answers all that it saved", async () => {
  const busy = await shop.app.replica({ RATE_LIMITS: "off" });
  const buyers: TestBuyer[] = [];
  while (buyers.length <= LIMITS.turnsInFlight) buyers.push(await TestBuyer.arrive(busy));
  const [late, ...early] = buyers;
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  let stalled = 0;
  busy.crashPoint = async (point) => {
    if (point === "after_understanding" && ++stalled <= early.length) await released;
  };
  const accepted = Promise.all(early.map((buyer) => post(buyer, "one")));
  await expect.poll(() => stalled, { timeout: 60_000 }).toBe(early.length);

  const refused = await post(late, "one");
  release();
  expect([refused.status, refused.json.code, refused.headers.get("retry-after")]).toEqual([503, "too_busy", "1"]);
  expect(await late.events()).toEqual([]);
  expect((await accepted).every(({ status }) => status < 300)).toBe(true);
  await busy.idle();
  expect(new Set(await Promise.all(early.map(async (buyer) => (await buyer.events()).length)))).toEqual(new Set([2]));
});
