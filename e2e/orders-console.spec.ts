import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { apiBuyer, expect, expectAccessible, ops, signIn, surfaceOf, test } from "./support/fixtures";
import { choose, submit } from "./support/order-page";
import { codeFor } from "./support/sellers";
import { uniqueWord } from "./support/unique-word";

const unique = () => `Q${randomUUID().slice(0, 8)}`;

/** A buyer of this name orders three trivets at $15.00 each. */
async function placeOrder(surname: string) {
  await ops("POST", "/catalog/imports", "Title,Price,SKU,Stock\nQuarry Trivet,15.00,TRIVET-QUARRY,500\n");
  const buyer = await apiBuyer();
  await buyer.run({ type: "add_to_cart", product: { words: "Quarry Trivet" }, quantity: 3 });
  await buyer.confirm(await buyer.checkOut());
  const [order] = (await ops("GET", `/orders?conversationId=${buyer.id}`)).items;
  const { address, lines } = await ops("GET", `/orders/${order.id}`);
  await ops("POST", `/orders/${order.id}/address`, { ...address, name: `Wren ${surname}` });
  async function requestRefund({ paid = true } = {}) {
    if (paid) await ops("POST", `/orders/${order.id}/payments`, { eventId: "paid" });
    const asked = await buyer.run({
      type: "request_refund",
      reason: "Wrong colour",
      lines: [{ lineId: lines[0].id, quantity: 1 }],
    });
    await buyer.confirm(surfaceOf(asked, "confirmation"));
  }
  return { ...order, buyer, requestRefund };
}

test("an agent prints and ships a batch, and overrides Do not ship with a reason", async ({ page }) => {
  const surname = unique();
  const [plain, stopped] = [await placeOrder(surname), await placeOrder(surname)];
  await stopped.requestRefund();
  await signIn(page, "agent");
  await page.goto(`/console/orders?view=to_ship&q=${surname}`);
  await expect(page.getByRole("row", { name: stopped.number })).toContainText("Do not ship");
  await page.getByRole("checkbox", { name: "Select all" }).click();
  await expectAccessible(page);

  const [slips] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Packing slips" }).click(),
  ]);
  await expect(slips.getByRole("article", { name: plain.number })).toContainText("Quarry Trivet");
  await expect(slips.getByRole("article", { name: stopped.number })).toContainText("Do not ship");
  await slips.close();

  const dialog = page.getByRole("dialog");
  await page.getByRole("button", { name: "Ship", exact: true }).click();
  await dialog.getByLabel("Tracking link").fill("https://parcels.example/{number}");
  await dialog.getByLabel(`Tracking number of order ${plain.number}`).fill("PW 7");
  await page.keyboard.press("Enter");
  await dialog.getByRole("button", { name: "Ship", exact: true }).click();
  await expect(page.getByRole("dialog", { name: "1 done, 1 not" })).toContainText("a refund is waiting");
  await dialog.getByRole("button", { name: "OK" }).click();
  expect((await ops("GET", `/orders/${plain.id}`)).lines[0].tracking.url).toBe("https://parcels.example/PW%207");

  await page.getByRole("link", { name: stopped.number }).click();
  await expect(page.getByRole("heading", { name: stopped.number })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Ship", exact: true }).click();
  await dialog.getByLabel("Why ship it anyway?").fill("The buyer rang");
  await dialog.getByRole("button", { name: "Ship anyway" }).click();
  await expect(page.getByRole("list", { name: "Timeline" })).toContainText("Overrode “Do not ship”: The buyer rang");

  await page.goto(`/console/orders?q=${plain.number}`);
  for (const action of ["Mark delivered", "Record payment"]) {
    await page.getByRole("checkbox", { name: `order ${plain.number}` }).click();
    await page.getByRole("button", { name: action }).click();
    await submit(page, action);
  }
  expect(await ops("GET", `/orders/${plain.id}`)).toMatchObject({ status: "delivered", paymentStatus: "paid" });
});

test("an agent reduces a request, pays it back, receives a return and refunds a unit by hand", async ({ page }) => {
  const order = await placeOrder(unique());
  await ops("POST", `/orders/${order.id}/ship`, {});
  await order.requestRefund();
  await signIn(page, "agent");
  await page.goto("/console/refunds");
  const [row, dialog] = [
    page.getByRole("listitem").filter({ hasText: `Order ${order.number}` }),
    page.getByRole("dialog"),
  ];
  await expect(row).toContainText("Wrong colour");
  await expectAccessible(page);
  await row.getByRole("button", { name: "Approve" }).click();
  await dialog.getByLabel("Amount").fill("1,250");
  await dialog.getByRole("button", { name: "Approve" }).click();
  await expect(dialog).toContainText("Enter an amount, such as 12.50");
  await dialog.getByLabel("Amount").fill("12,50");
  await dialog.getByRole("button", { name: "Approve" }).click();
  await page.getByRole("radio", { name: "In progress" }).click();
  await row.getByRole("button", { name: "Mark paid back" }).click();
  await dialog.getByRole("button", { name: "Mark paid back" }).click();
  await expect(dialog).toBeHidden();

  await page.keyboard.press("ControlOrMeta+k");
  await page.keyboard.type(order.number);
  await page
    .getByRole("option", { name: `Order ${order.number}` })
    .first()
    .click();
  const timeline = page.getByRole("list", { name: "Timeline" });
  await expect(timeline).toContainText("Refunded $12.50");

  await choose(page, "Receive a return");
  await expect(dialog.getByLabel("Units of Quarry Trivet")).toHaveValue("1");
  await dialog.getByLabel("Units of Quarry Trivet").fill("2");
  await dialog.getByRole("button", { name: "Receive" }).click();
  await expect(timeline).toContainText("Restocked");
  await expect(page.getByText("Returned and not refunded: 1 × Quarry Trivet")).toBeVisible();
  await choose(page, "Record a manual refund");
  await expect(dialog.getByLabel("Units of Quarry Trivet")).toHaveValue("1");
  await expect(dialog.getByLabel("Amount")).toHaveValue(/^1\d\.\d\d$/);
  await dialog.getByLabel("Reason").fill("Returned at the counter");
  await dialog.getByRole("button", { name: "Record the refund" }).click();
  await expect(page.getByText("Returned at the counter")).toBeVisible();
});

test("an agent corrects an address, splits a line, and settles one refused parcel and one paid", async ({
  page,
  browserErrors,
}) => {
  const order = await placeOrder(unique());
  await signIn(page, "agent");
  await page.goto(`/console/orders/${order.id}`);
  const dialog = page.getByRole("dialog");
  await choose(page, "Correct the address");
  await dialog.getByLabel("Postcode").fill("12");
  await dialog.getByRole("button", { name: "Save the address" }).click();
  await expect(dialog.getByLabel("Postcode")).toHaveAttribute("aria-invalid", "true");
  await dialog.getByLabel("Postcode").fill("97209");
  const { address } = await ops("GET", `/orders/${order.id}`);
  await ops("POST", `/orders/${order.id}/address`, { ...address, line2: "Flat 2" });
  browserErrors.allow(/409/);
  await dialog.getByRole("button", { name: "Save the address" }).click();
  await expect(dialog.getByLabel("Second line")).toHaveAccessibleDescription(/It is now “Flat 2”/);
  await dialog.getByRole("button", { name: "Keep the other change" }).click();
  await submit(page, "Save the address");

  for (const [carrier, left, sent] of [
    ["DHL", "3", "2"],
    ["UPS", "1", "1"],
  ]) {
    await page.getByRole("button", { name: "Ship", exact: true }).click();
    await expect(dialog.getByLabel("Units of Quarry Trivet")).toHaveValue(left);
    await dialog.getByLabel("Units of Quarry Trivet").fill(sent);
    await dialog.getByLabel("Carrier").fill(carrier);
    await submit(page, "Ship");
    await expect(page.getByRole("list", { name: "Parcels" })).toContainText(carrier);
  }
  const [first, second] = (await ops("GET", `/orders/${order.id}`)).parcels.map(
    ({ dueMinor }) => `$${(dueMinor / 100).toFixed(2)}`,
  );
  const [slip] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Packing slip of parcel 2" }).click(),
  ]);
  await expect(slip.getByRole("article")).toContainText(`Collect ${second} on delivery`);
  await expect(slip.getByRole("row", { name: "1 Quarry Trivet" })).toBeVisible();
  await expect(slip.getByRole("article")).toContainText(/Flat 2.*97209/s);
  await slip.close();

  await choose(page, "Record a refused parcel");
  await submit(page, "Record the refusal");
  await expect(page.getByRole("list", { name: "Parcels" })).toContainText("Refused");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Mark delivered" }).click();
  await submit(page, "Mark delivered");
  await page.getByRole("button", { name: "Record payment" }).click();
  await submit(page, `Record ${first}`);
  expect(await ops("GET", `/orders/${order.id}`)).toMatchObject({ status: "delivered", paymentStatus: "paid" });

  await page.goto(surfaceOf(await order.buyer.run({ type: "track_order" }), "link").url);
  await expect(page.getByText("It came back to us.")).toHaveCount(1);
  await expect(page.getByText("Came back, not owed").locator("..")).toContainText(second);
});

test("a refund by hand shows what is promised, and a request on unrecorded cash records it", async ({ page }) => {
  const order = await placeOrder(unique());
  await ops("POST", `/orders/${order.id}/ship`, {});
  await ops("POST", `/orders/${order.id}/deliver`, {});
  await order.requestRefund({ paid: false });
  await signIn(page, "agent");
  await page.goto(`/console/orders/${order.id}`);
  const dialog = page.getByRole("dialog");
  await page.getByRole("button", { name: "Approve" }).click();
  await dialog.getByLabel("The courier collected the payment").click();
  await submit(page, "Approve");

  await page.getByRole("button", { name: "Refund", exact: true }).click();
  await expect(dialog).toContainText(/Approved, not yet paid back: \$[\d.]+ for 1 × Quarry Trivet/);
  await expect(dialog.getByLabel("Units of Quarry Trivet")).toHaveAttribute("max", "2");
  await dialog.getByLabel("Amount").fill("5");
  await dialog.getByLabel("Reason").fill("Late");
  await dialog.getByRole("button", { name: "Refund", exact: true }).click();
  await expect(dialog).toContainText("Pick the items, or tick this");
  await dialog.getByLabel("This is on top of the other refunds").click();
  await submit(page, "Refund");

  await order.requestRefund({ paid: false });
  await page.getByRole("button", { name: "Reject" }).click();
  await dialog.getByLabel("Reason").fill("It has been used");
  await submit(page, "Reject");
  const { refunds } = await ops("GET", `/orders/${order.id}`);
  expect(refunds).toMatchObject([
    { status: "approved" },
    { status: "approved", amountMinor: 500 },
    { status: "rejected" },
  ]);
});

test("an administrator imports a Shopify export and exports it again", async ({ page }) => {
  const number = unique();
  const file = [
    "Name,Email,Financial Status,Fulfillment Status,Total,Created at,Cancelled at,Lineitem quantity,Lineitem name,Lineitem price",
    `#${number},ines@example.com,paid,fulfilled,30.00,2026-03-14 09:30:00 +0100,,2,Jug,15.00`,
    `#${number}B,ines@example.com,paid,fulfilled,30.00,03/04/2026,,2,Jug,15.00`,
  ].join("\r\n");
  await signIn(page, "admin");
  await page.goto(`/console/orders?q=${number}`);
  await expect(page.getByText("No match")).toBeVisible();
  await page.getByRole("button", { name: "Import" }).click();
  const dialog = page.getByRole("dialog");
  await dialog
    .getByLabel("Orders export")
    .setInputFiles({ name: "orders.csv", mimeType: "text/csv", buffer: Buffer.from(file) });
  await dialog.getByRole("button", { name: "Import" }).click();
  await expect(dialog).toContainText("1 new");
  await expect(dialog).toContainText("Row 3");
  await dialog.getByRole("button", { name: "Done" }).click();
  await expect(page.getByRole("row", { name: number })).toContainText("Shipped");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Export" }).click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toContain(`#${number},2026-03-14 08:30:00,Shipped,Paid`);
});

test("an agent declines a request to cancel an imported order", async ({ page }) => {
  const [number, email] = [unique(), `${uniqueWord()}@example.com`];
  const lines = [{ title: "Jug", quantity: 1, unitMinor: 900 }];
  const report = { number, email, lines, status: "placed", totalMinor: 900, paid: false };
  await ops("POST", "/orders/external", { orders: [{ ...report, placedAt: "2026-01-05T10:00:00Z" }] });
  const buyer = await apiBuyer();
  await buyer.run({ type: "track_order", orderNumber: number, email });
  await buyer.run({ type: "track_order", code: await codeFor(email) });
  await buyer.confirm(surfaceOf(await buyer.run({ type: "cancel_order", orderNumber: number }), "confirmation"));
  await signIn(page, "agent");
  await page.goto("/console/orders?view=requests");
  await page.getByRole("link", { name: number }).click();
  await page.getByRole("button", { name: "Decline" }).click();
  await page.getByRole("dialog").getByLabel("Reason").fill("It is packed");
  await submit(page, "Decline");
  await expect(page.getByRole("list", { name: "Timeline" })).toContainText("Request declined");
});
