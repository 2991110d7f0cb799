import { apiBuyer, expect, expectAccessible, ops, signIn, surfaceOf, test } from "./support/fixtures";
import { choose, submit } from "./support/order-page";

const CATALOG = [
  "Handle,Title,Published,Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Inventory Tracker,Variant Inventory Qty",
  "fenland-smock,Fenland Smock,TRUE,Size,Small,SMOCK-S,40.00,shopify,500",
  "fenland-smock,,,,Large,SMOCK-L,46.00,shopify,500",
  "osier-dibber,Osier Dibber,TRUE,Title,Default Title,DIBBER-OSIER,8.00,shopify,500",
].join("\n");

const dollars = (minor: number) => `$${(minor / 100).toFixed(2)}`;

/** A buyer orders two small smocks at $40.00 each, to pay on delivery, and the payment is recorded. */
async function paidOrder() {
  await ops("POST", "/catalog/imports", `${CATALOG}\n`);
  const buyer = await apiBuyer();
  await buyer.run({ type: "add_to_cart", product: { words: "Fenland Smock" }, options: ["Small"], quantity: 2 });
  await buyer.confirm(await buyer.checkOut());
  const [{ id, number }] = (await ops("GET", `/orders?conversationId=${buyer.id}`)).items;
  await ops("POST", `/orders/${id}/payments`, { eventId: "paid" });
  const read = () => ops("GET", `/orders/${id}`);
  const [line] = (await read()).lines;
  const { items } = await ops("GET", `/orders/${id}/variants?lineId=${line.id}`);
  return { id, number, buyer, read, line, large: items.find(({ sku }) => sku === "SMOCK-L") };
}

async function deliveredOrder() {
  const order = await paidOrder();
  await ops("POST", `/orders/${order.id}/ship`, {});
  await ops("POST", `/orders/${order.id}/deliver`, {});
  return order;
}

test("an agent edits a paid order down and then up, and records what is left to pay", async ({ page }) => {
  const order = await paidOrder();
  await signIn(page, "agent");
  await page.goto(`/console/orders/${order.id}`);
  const [dialog, timeline] = [page.getByRole("dialog"), page.getByRole("list", { name: "Timeline" })];

  await choose(page, "Edit items");
  await dialog.getByRole("button", { name: "Save the changes" }).click();
  await expect(dialog).toContainText("There is no new total to save yet");
  await dialog.getByLabel(/^Units of Fenland Smock/).fill("1");
  await expect(dialog).toContainText(/A refund of \$[\d.]+ then waits under Returns/);
  await submit(page, "Save the changes");
  await expect(timeline).toContainText(`${order.line.title}: 2 → 1`);
  await expect(page.getByText("Difference after an edit or exchange")).toBeVisible();

  await choose(page, "Edit items");
  await dialog.getByLabel(/^Units of Fenland Smock/).fill("2");
  await dialog.getByLabel(/^Variant in place of/).selectOption(order.large.variantId);
  await dialog.getByLabel("Find an item to add").fill("osier dibber");
  await page.keyboard.press("Enter");
  await dialog.getByRole("button", { name: "Add Osier Dibber" }).click();
  await expect(dialog).toContainText("Osier Dibber (new)");
  await expect(dialog).toContainText("is then due on delivery");
  await expectAccessible(page);
  await submit(page, "Save the changes");
  await expect(timeline).toContainText(`Removed 1 × ${order.line.title}`);

  const edited = await order.read();
  expect(edited).toMatchObject({
    paymentStatus: "partly_paid",
    lines: [
      { sku: "SMOCK-L", quantity: 2 },
      { sku: "DIBBER-OSIER", quantity: 1 },
    ],
    refunds: [{ status: "withdrawn" }],
  });
  await expect(page.getByText(`${dollars(edited.dueMinor)} is left to pay`)).toBeVisible();
  await page.getByRole("button", { name: "Record payment" }).click();
  await submit(page, `Record ${dollars(edited.dueMinor)}`);
  expect(await order.read()).toMatchObject({ paymentStatus: "paid", paidMinor: edited.totalMinor });

  await page.goto("/console/refunds?stage=declined");
  const row = page.getByRole("listitem").filter({ hasText: `Order ${order.number}` });
  await expect(row).toContainText("Overtaken by a later change");
});

test("a buyer's exchange is approved, received and shipped from the queue, and their page follows it", async ({
  page,
  newPage,
}) => {
  await signIn(page, "admin");
  await page.goto("/console/settings/returns");
  await expect(page.getByRole("switch", { name: "Approve small requests without staff" })).not.toBeChecked();
  const settings = page.locator("form").filter({ has: page.getByLabel("Return address") });
  await settings.getByLabel("Return address").fill(`Unit ${Date.now()}, Withy Lane`);
  await settings.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Settings saved", { exact: true })).toBeVisible();

  const { buyer, line, large, number, read } = await deliveredOrder();
  const link = surfaceOf(await buyer.run({ type: "track_order" }), "link").url;
  const swaps = [{ lineId: line.id, quantity: 1, variantId: large.variantId }];
  const asked = await buyer.run({
    type: "exchange_item",
    swaps,
    about: "Tight at the shoulders",
    reasonKind: "misfit",
  });
  await buyer.confirm(surfaceOf(asked, "confirmation"));
  const difference = dollars((await read()).exchanges[0].differenceMinor);

  await page.goto("/console/refunds");
  const [row, dialog] = [page.getByRole("listitem").filter({ hasText: `Order ${number}` }), page.getByRole("dialog")];
  for (const fact of ["Tight at the shoulders", large.title, `Courier collects ${difference}`, "Stock held until"])
    await expect(row).toContainText(fact);
  await expectAccessible(page);
  await row.getByRole("button", { name: "Approve" }).click();
  await dialog.getByLabel("Note to the buyer").fill("Sorry about that, Imogen");
  await submit(page, "Approve");

  const visitor = await newPage({ viewport: { width: 390, height: 844 } });
  await visitor.goto(link);
  await expect(visitor.getByText("Send the goods back")).toBeVisible();
  await expect(visitor.getByText("Withy Lane")).toBeVisible();
  expect(await visitor.content()).not.toContain("Imogen");

  await page.getByRole("radio", { name: "In progress" }).click();
  await row.getByRole("button", { name: "Receive" }).click();
  await submit(page, "Receive");
  await expect(row).toContainText("Return received");
  await row.getByRole("button", { name: "Ship" }).click();
  await dialog.getByLabel("Carrier").fill("Pigeon Post");
  await dialog.getByLabel("Tracking link").fill("https://post.example/PP9");
  await submit(page, "Ship");
  await page.getByRole("radio", { name: "Done" }).click();
  await expect(row).toContainText("Replacement sent");

  await visitor.reload();
  await expect(visitor.getByText("Replacement sent")).toBeVisible();
  await expect(visitor.getByRole("link", { name: "Track the replacement" })).toHaveAttribute(
    "href",
    "https://post.example/PP9",
  );
  await expect(visitor.getByText("Left to pay").locator("..")).toContainText(difference);
  await expect(visitor.getByText("Withy Lane")).toBeHidden();
  await expectAccessible(visitor);
});

test("an agent starts an exchange from the order's page, and rejects it there", async ({ page }) => {
  const order = await deliveredOrder();
  await signIn(page, "agent");
  await page.goto(`/console/orders/${order.id}`);
  const [dialog, card] = [page.getByRole("dialog"), page.getByRole("list", { name: "Exchanges" })];
  await choose(page, "Exchange or replace");
  await dialog.getByLabel(/^Units of Fenland Smock/).fill("1");
  await expect(dialog).toContainText("No difference in price");
  await dialog.getByLabel(/^Variant in place of/).selectOption(order.large.variantId);
  await expect(dialog).toContainText(/The buyer pays \$[\d.]+ more/);
  await dialog.getByLabel("Reason").fill("Asked by phone");
  await dialog.getByLabel("The goods must come back").click();
  await expectAccessible(page);
  await submit(page, "Start the exchange");
  await expect(card).toContainText("They keep");
  await expect(card).toContainText(order.large.title);
  await expect(page.getByText("1 in an exchange")).toBeVisible();

  await card.getByRole("button", { name: "Reject" }).click();
  await dialog.getByLabel("Reason").fill("You told us that it fits after all");
  await submit(page, "Reject");
  await expect(page.getByRole("list", { name: "Timeline" })).toContainText("Exchange rejected");
  await expect(page.getByText("1 in an exchange")).toBeHidden();
});
