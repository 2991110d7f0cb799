import { expect, test } from "vitest";
import { ADDRESS } from "@/lib/testing/buyer";
import { REPORT_FRAUD, raiseCase, writeOn } from "@/lib/testing/cases";
import { openSharedShop } from "@/lib/testing/shop";
import { testStaff } from "@/lib/testing/staff";

const shop = await openSharedShop();
const agent = await testStaff(shop.app, "agent");

const customer = await shop.buyer({ KETTLE: 1 });
const order = (await customer.confirm(await customer.checkOut({ ...ADDRESS, phone: "+1 503 555 0142" }))).surface(
  "order",
);
const mine = await raiseCase(shop, customer);
const [free, held, snoozed, resolved] = [
  await raiseCase(shop, await shop.buyer()),
  await raiseCase(shop, await shop.buyer(), REPORT_FRAUD),
  await raiseCase(shop, await shop.buyer()),
  await raiseCase(shop, await shop.buyer()),
];
await shop.ops("POST", "/cases/bulk", { action: "assign", caseIds: [mine.id], assigneeId: shop.admin.staff.id });
await shop.ops("POST", `/cases/${snoozed.id}/snooze`, { until: new Date(Date.now() + 3600_000).toISOString() });
await shop.ops("POST", `/cases/${resolved.id}/resolve`);
await shop.ops("PATCH", `/cases/${free.id}`, { addTag: " VIP ", priority: "high" });
await writeOn(shop, snoozed, "note", "Offered 10% off");

const numbers = (cases) => cases.map(({ number }) => number);
const list = async (query) => numbers((await shop.ops("GET", `/cases?${new URLSearchParams(query)}`)).items);

test.each([
  ["open", [held, free, mine]],
  ["mine", [mine]],
  ["unassigned", [held, free]],
  ["held", [held]],
  ["due", [held]],
  ["snoozed", [snoozed]],
  ["resolved", [resolved]],
])("the view %s and its count agree, the most pressing first", async (view, cases) => {
  expect(await list({ view, sort: "priority" })).toEqual(numbers(cases));
  expect((await shop.ops("GET", "/cases/counts")).views[view]).toBe(cases.length);
});

test("work waits for its assignee or for anyone, but a hold never for an agent", async () => {
  expect((await shop.ops("GET", "/cases/counts")).waiting).toBe(3);
  expect(await shop.ops("GET", "/cases/counts", undefined, agent.key)).toMatchObject({
    waiting: 1,
    newest: { id: free.id },
  });
});

test.each([
  [{ q: `#${free.number}` }, [free]],
  [{ q: "suspected" }, [held]],
  [{ q: "10%" }, [snoozed]],
  [{ q: "_%" }, []],
  [{ q: "vip" }, [free]],
  [{ tag: "vip" }, [free]],
  [{ priority: "urgent" }, [held]],
  [{ channel: "whatsapp" }, []],
])("%o finds its cases", async (query, cases) => {
  expect(await list(query)).toEqual(numbers(cases));
});

test.each(["BRENNECKE", ADDRESS.email, "(503) 555-0142", order.number])(
  "%s finds the buyer and their case",
  async (q) => {
    expect(await list({ q })).toEqual([mine.number]);
    expect((await shop.ops("GET", `/buyers?${new URLSearchParams({ q })}`)).items).toMatchObject([
      {
        name: ADDRESS.name,
        conversations: [{ id: customer.id, openCaseId: mine.id }],
        orders: [{ number: order.number }],
      },
    ]);
  },
);

test.each(["priority", "deadline", "newest"])("pages by %s hold each case once", async (sort) => {
  const paged = [];
  for (let cursor = ""; cursor !== null; ) {
    const { items, next } = await shop.ops(
      "GET",
      `/cases?${new URLSearchParams({ sort, limit: "2", ...(cursor && { cursor }) })}`,
    );
    paged.push(...numbers(items));
    cursor = next;
  }
  expect(paged).toEqual(await list({ sort }));
});

test("the side panel has the buyer, their orders, and a summary that says how far it reaches", async () => {
  const context = () => shop.ops("GET", `/cases/${mine.id}/context`);
  expect(await context()).toMatchObject({
    buyer: { email: ADDRESS.email },
    orders: [{ number: order.number }],
    summary: { state: "none" },
  });
  await shop.runChore("summaries");
  const { summary } = await context();
  expect(summary.state).toBe("current");
  expect(summary.entries.length).toBeGreaterThan(0);
  await customer.say("hello?");
  expect((await context()).summary).toMatchObject({ state: "behind", through: summary.through, behindBy: 2 });
});

test.each(["newest", "priority", "deadline"])(
  "a search sorted by %s gives the same cases in pages of one",
  async (sort) => {
    for (const q of ["person", "vip", "10%", ADDRESS.name, order.number, "zanzibar"]) {
      const paged = [];
      for (let cursor = ""; cursor !== null; ) {
        const page = await shop.ops(
          "GET",
          `/cases?${new URLSearchParams({ q, sort, limit: 1, ...(cursor && { cursor }) })}`,
        );
        paged.push(...numbers(page.items));
        cursor = page.next;
      }
      expect(paged, q).toEqual(await list({ q, sort }));
    }
    expect((await list({ q: "person", sort })).length).toBeGreaterThan(2);
  },
);
