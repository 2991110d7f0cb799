import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { apiBuyer, expect, expectAccessible, ops, signIn, surfaceOf, test } from "./support/fixtures";

const unique = () => `Q${randomUUID().slice(0, 8)}`;

/** A buyer of this name orders three trivets at $15.00 each. */
async function placeOrder(surname: string) {
  await ops("POST", "/catalog/imports", "Title,Price,SKU,Stock\nQuarry Trivet,15.00,TRIVET-QUARRY,500\n");
  const buyer = await apiBuyer();
  await buyer.send({
    choice: JSON.stringify({ type: "add_to_cart", product: { words: "Quarry Trivet" }, quantity: 3 }),
  });
  await buyer.confirm(await buyer.checkOut());
  const [order] = (await ops("GET", `/orders?conversationId=${buyer.id}`)).items;
  const { address, lines } = await ops("GET", `/orders/${order.id}`);
  await ops("POST", `/orders/${order.id}/address`, { ...address, name: `Wren ${surname}` });
  async function requestRefund() {
    await ops("POST", `/orders/${order.id}/payments`, { eventId: "paid" });
    const asked = await buyer.send({
      choice: JSON.stringify({
        type: "request_refund",
        reason: "Wrong colour",
        lines: [{ lineId: lines[0].id, quantity: 1 }],
      }),
    });
    await buyer.confirm(surfaceOf(asked, "confirmation"));
  }
  return { ...order, requestRefund };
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
  await expect(dialog.getByRole("alert")).toContainText("written as 12.50");
  await dialog.getByLabel("Amount").fill("12,50");
  await dialog.getByRole("button", { name: "Approve" }).click();
  await page.getByRole("radio", { name: "To pay back" }).click();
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

  async function choose(task: string) {
    await page.getByRole("button", { name: "More actions" }).click();
    await page.getByRole("menuitem", { name: task }).click();
  }
  await choose("Receive a return");
  await dialog.getByLabel("Units of Quarry Trivet").fill("1");
  await dialog.getByRole("button", { name: "Receive" }).click();
  await expect(timeline).toContainText("Restocked");
  await choose("Record a manual refund");
  await dialog.getByLabel("Units of Quarry Trivet").fill("1");
  await expect(dialog.getByLabel("Amount")).toHaveValue(/^1\d\.\d\d$/);
  await dialog.getByLabel("Reason").fill("Returned at the counter");
  await dialog.getByRole("button", { name: "Record the refund" }).click();
  await expect(page.getByText("Returned at the counter")).toBeVisible();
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
