import { expect, test } from "vitest";
import { button, REPORT_FRAUD, raiseCase, release, writeOn } from "@/lib/testing/cases";
import { fetchRoute, http } from "@/lib/testing/http";
import { openSharedShop } from "@/lib/testing/shop";
import { testStaff } from "@/lib/testing/staff";

const shop = await openSharedShop();
const agent = await testStaff(shop.app, "agent");
const otherAdmin = await testStaff(shop.app, "admin", "Bram Visser");

const REASON = { reason: "Spoke to the card holder" };
const newCase = async (input?) => raiseCase(shop, await shop.buyer(), input);
const act = (who, { id }, verb, body?) => shop.call("POST", `/cases/${id}/${verb}`, body, who.key);
const outcome = ({ status, json }) => [status, json.code];
const read = ({ id }) => shop.ops("GET", `/cases/${id}`);
const audited = async (action, { id }) =>
  (await shop.ops("GET", `/audit?action=${action}`)).items.filter((entry) => JSON.stringify(entry).includes(id));

test("of three who claim at once, one wins", async () => {
  const raised = await newCase();
  const members = [agent, otherAdmin, shop.admin];
  const answers = await Promise.all(members.map((who) => act(who, raised, "claim")));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect((await read(raised)).assigneeId).toBe(members[answers.findIndex(({ status }) => status === 200)].staff.id);
});

test("only the assigned administrator releases a hold, with a reason, and it is audited", async () => {
  const held = await newCase(REPORT_FRAUD);
  expect(outcome(await act(shop.admin, held, "release", REASON))).toEqual([403, "not_assigned"]);
  expect(outcome(await act(agent, held, "claim"))).toEqual([403, "held_needs_admin"]);
  expect(outcome(await act(shop.admin, held, "assign", { assigneeId: agent.staff.id }))).toEqual([
    403,
    "held_needs_admin",
  ]);
  await act(shop.admin, held, "claim");
  expect(outcome(await act(otherAdmin, held, "release", REASON))).toEqual([403, "not_assigned"]);
  expect(outcome(await act(agent, held, "release", REASON))).toEqual([403, "wrong_role"]);
  expect((await act(shop.admin, held, "release", { reason: "  " })).status).toBe(400);

  await act(otherAdmin, held, "assign", { assigneeId: otherAdmin.staff.id });
  expect((await act(otherAdmin, held, "release", REASON)).json).toMatchObject({ hold: null, scope: "parallel" });

  expect(outcome(await act(otherAdmin, held, "release", REASON))).toEqual([409, "no_hold"]);
  expect(await audited("case.assign", held)).toHaveLength(2);
  expect(JSON.stringify(await audited("case.release", held))).toContain(REASON.reason);
});

test("a new hold unassigns an agent, and deactivation unassigns anyone", async () => {
  const raised = await newCase();
  await act(agent, raised, "claim");
  expect((await act(shop.admin, raised, "hold", { hold: "legal", ...REASON })).json.assigneeId).toBeNull();

  const leaver = await testStaff(shop.app, "admin", "Iris Leaver");
  expect((await act(leaver, raised, "claim")).json.assigneeId).toBe(leaver.staff.id);
  await shop.ops("PATCH", `/staff/${leaver.staff.id}`, { active: false });
  expect((await read(raised)).assigneeId).toBeNull();
});

test("a case on hold can be neither resolved nor snoozed, alone or in bulk", async () => {
  const [held, plain] = [await newCase(REPORT_FRAUD), await newCase()];
  const until = new Date(Date.now() + 3600_000).toISOString();
  expect(outcome(await act(shop.admin, held, "resolve"))).toEqual([409, "case_held"]);
  expect(outcome(await act(shop.admin, held, "snooze", { until }))).toEqual([409, "case_held"]);
  expect(
    await shop.ops("POST", "/cases/bulk", { action: "resolve", caseIds: [held.id, plain.id, "case_none"] }),
  ).toMatchObject({
    done: 1,
    refused: [{ code: "case_held" }, { code: "case_not_found" }],
  });

  await release(shop, held);
  expect((await act(shop.admin, held, "resolve")).json.status).toBe("resolved");
});

test("resolving asks for a rating once, the first rating stands, and nobody else can give it", async () => {
  const buyer = await shop.buyer();
  const raised = await raiseCase(shop, buyer);
  await Promise.all([act(agent, raised, "resolve"), act(shop.admin, raised, "resolve")]);
  await shop.settle();
  const asked = (await buyer.events()).filter(({ text }) => text.includes("How did they do?"));
  expect(asked).toHaveLength(1);

  await (await shop.buyer()).send(button({ type: "rate_support", caseId: raised.id, rating: 2 }));
  const [bad, , , , great] = asked[0].surfaces[0].options;
  await buyer.send({ choice: great.value });
  await buyer.send({ choice: bad.value });

  expect((await read(raised)).rating).toBe(5);
  expect(outcome(await writeOn(shop, raised, "reply", "One more thing"))).toEqual([409, "case_resolved"]);
});

test("a note reaches the buyer through no list, stream, reply or email", async () => {
  const SECRET = "zanzibar";
  const buyer = await shop.buyer();
  await buyer.send(button({ type: "leave_email", email: "notes@example.com" }));
  const raised = await raiseCase(shop, buyer);
  const path = `/api/v1/conversations/${buyer.id}`;
  const stream = await fetchRoute(shop.app, "GET", `${path}/events`, {
    token: buyer.token,
    headers: { accept: "text/event-stream" },
  });

  const note = { eventId: "the-note", kind: "note", text: `Ask about ${SECRET}` };
  const { position } = await shop.ops("POST", `/cases/${raised.id}/messages`, note);
  await writeOn(shop, raised, "reply", "The last word");

  let streamed = "";
  for await (const chunk of stream.body.pipeThrough(new TextDecoderStream())) {
    streamed += chunk;
    if (streamed.includes("The last word")) break;
  }
  shop.app.advance(3600_000);
  await shop.runChore("unread-replies");
  await shop.runChore("summaries");
  const asBuyer = async (method, address, body?) =>
    (await http(shop.app, method, path + address, { token: buyer.token, body })).text;
  const mail = await shop.ops("GET", "/mail");
  const seen = [
    streamed,
    JSON.stringify(mail),
    await asBuyer("GET", "/events"),
    await asBuyer("GET", `/events?after=${position - 1}&limit=1`),
    await asBuyer("GET", `/events?before=${position + 1}&limit=1`),
    await asBuyer("POST", "/messages", { eventId: note.eventId, text: note.text.replace(SECRET, "it") }),
    JSON.stringify(await buyer.send(button({ type: "repeat" }))),
    JSON.stringify(await buyer.send(button({ type: "resume" }))),
  ].join("\n");

  expect(JSON.stringify(mail)).toContain("The last word");
  expect(seen).not.toContain(SECRET);
  expect(JSON.stringify(await shop.ops("GET", `/cases/${raised.id}/events`))).toContain(SECRET);
});

test("a reply takes a free case, and colleagues see who is viewing until they leave or fall silent", async () => {
  const raised = await newCase();
  await writeOn(shop, raised, "reply", "Hello", agent.key);
  await act(agent, raised, "presence", { doing: "typing" });
  await act(otherAdmin, raised, "presence", { doing: "viewing" });
  expect(await read(raised)).toMatchObject({
    assigneeId: agent.staff.id,
    waitingSince: null,
    viewers: [
      { name: "Bram Visser", typing: false },
      { name: agent.staff.name, typing: true },
    ],
  });

  await act(agent, raised, "presence", { doing: "left" });
  expect((await read(raised)).viewers).toHaveLength(1);
  shop.app.advance(60_000);
  expect((await read(raised)).viewers).toEqual([]);
});

test("a saved reply needs a free name and known variables", async () => {
  const add = async (name, text) => (await shop.call("POST", "/saved-replies", { name, text }, agent.key)).status;
  expect(await add("Hello", "Hi {{ buyer.first_name }}")).toBe(201);
  expect(await add("Hello", "Again")).toBe(409);
  expect(await add("Odd", "Hi {{constructor}}")).toBe(400);
});
