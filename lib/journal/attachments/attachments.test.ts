import { expect, test } from "vitest";
import { LIMITS } from "@/lib/core/limits";
import { transact } from "@/lib/platform/db/transact";
import { TestBuyer } from "@/lib/testing/buyer";
import { fetchRoute, http } from "@/lib/testing/http";
import { placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";
import { testStaff } from "@/lib/testing/staff";
import { attachmentsPersonalData } from "./personal-data";

const shop = await openSharedShop();
const { app } = shop;
const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452ff00", "hex");

function upload({ id, token }: { id: string; token: string }, body: Buffer) {
  return http(app, "POST", `/api/v1/conversations/${id}/attachments`, {
    token,
    body,
    headers: { "content-type": "image/png" },
  });
}

async function buyerWithPhoto() {
  const buyer = await TestBuyer.arrive(app);
  const attachmentId: string = (await upload(buyer, PNG)).json.id;
  return { buyer, attachmentId, path: `/api/v1/conversations/${buyer.id}/attachments/${attachmentId}` };
}

test("a photo uploaded to one replica is read byte for byte from another", async () => {
  const { buyer, path } = await buyerWithPhoto();
  const response = await fetchRoute(await app.replica(), "GET", path, { token: buyer.token });
  expect(Buffer.from(await response.arrayBuffer())).toEqual(PNG);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "image/png",
    "x-content-type-options": "nosniff",
  });
});

test.each([
  ["image/jpeg", "ffd8ffe000104a464946"],
  ["image/webp", "524946462400000057454250"],
])("%s is known by its content, whatever the header claims", async (mediaType, hex) => {
  expect((await upload(await TestBuyer.arrive(app), Buffer.from(hex, "hex"))).json.mediaType).toBe(mediaType);
});

test.each([
  ["an SVG", Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 422],
  ["a sound", Buffer.from("RIFF0000WAVEfmt "), 422],
  ["an empty file", Buffer.alloc(0), 422],
  ["a photo past the limit", Buffer.concat([PNG], LIMITS.attachmentBytes + 1), 413],
])("%s is refused", async (_, bytes, status) => {
  expect((await upload(await TestBuyer.arrive(app), bytes)).status).toBe(status);
});

test("another buyer can neither read, send nor add to a conversation's photos", async () => {
  const { buyer, attachmentId, path } = await buyerWithPhoto();
  const stranger = await TestBuyer.arrive(app);
  const { token } = stranger;
  expect((await http(app, "GET", path)).status).toBe(401);
  expect((await http(app, "GET", path, { token })).status).toBe(404);
  expect((await http(app, "GET", path.replace(buyer.id, stranger.id), { token })).status).toBe(404);
  expect((await upload({ id: buyer.id, token }, PNG)).status).toBe(404);
  await expect(stranger.send({ photo: { attachmentId } })).rejects.toThrow("unknown_photo");
});

test("an agent sees a photo once its conversation has a case, and an operator never does", async () => {
  const { buyer, attachmentId } = await buyerWithPhoto();
  const [agent, operator] = [await testStaff(app, "agent"), await testStaff(app, "ops")];
  const statusFor = async ({ key }: { key: string }) =>
    (await shop.call("GET", `/attachments/${attachmentId}`, undefined, key)).status;
  expect([await statusFor(shop.admin), await statusFor(agent)]).toEqual([200, 404]);

  await buyer.send({ choice: JSON.stringify({ type: "request_human" }) });
  await buyer.send({ photo: { attachmentId, caption: "It came like this" } });
  expect([await statusFor(agent), await statusFor(operator)]).toEqual([200, 403]);
  expect((await buyer.events()).findLast(({ author }) => author === "buyer")).toMatchObject({
    text: "It came like this",
    surfaces: [{ kind: "photo", attachmentId }],
  });
});

test("a refund request shows an agent the photos sent before and after it, and none that was never sent", async () => {
  const { buyer, read } = await placedOrder(shop, { KETTLE: 1 }, "paid", "shipped", "delivered");
  const newPhoto = async () => (await upload(buyer, PNG)).json.id;
  const [before, after] = [await newPhoto(), await newPhoto()];
  await newPhoto();
  await buyer.send({ photo: { attachmentId: before } });
  await buyer.confirm(summaryIn(await press(buyer, { type: "request_refund", reason: "Dented" })));
  await buyer.send({ photo: { attachmentId: after } });

  const { key } = await testStaff(app, "agent");
  const { items } = (await shop.call("GET", "/refunds", undefined, key)).json;
  expect(items).toMatchObject([{ orderId: (await read()).id, photoIds: [before, after] }]);
  expect((await shop.call("GET", `/attachments/${after}`, undefined, key)).status).toBe(200);
});

test("erasing a conversation removes its photos", async () => {
  const { buyer, path } = await buyerWithPhoto();
  await transact(app, (tx) => attachmentsPersonalData.eraseConversations!(tx, [buyer.id]));
  expect((await http(app, "GET", path, { token: buyer.token })).status).toBe(404);
});
