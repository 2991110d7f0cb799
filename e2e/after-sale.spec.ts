import { buy, say, threadOf } from "./support/chat";
import { expect, expectAccessible, ops, signIn, test } from "./support/fixtures";
import { replyBox } from "./support/inbox";

const CATALOG = [
  "Handle,Title,Published,Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Inventory Tracker,Variant Inventory Qty",
  "marram-poncho,Marram Poncho,TRUE,Colour,Green,PONCHO-G,30.00,shopify,500",
  "marram-poncho,,,,Yellow,PONCHO-Y,30.00,shopify,500",
  "quillet-trug,Quillet Trug,TRUE,Title,Default Title,TRUG-Q,12.00,shopify,500",
  "samphire-parasol,Samphire Parasol,TRUE,Title,Default Title,PARASOL-S,45.00,shopify,0",
  "",
].join("\n");

test.use({ viewport: { width: 390, height: 800 } });

test("a buyer changes an order, exchanges an item, reports another missing, and gets a label from staff", async ({
  page,
  newPage,
  baseURL,
}) => {
  await ops("POST", "/catalog/imports", CATALOG);
  const thread = threadOf(page);
  await page.goto("/");
  const number = (await buy(page, "quillet trug")).replace("Order ", "");
  const [{ id, conversationId }] = (await ops("GET", `/orders?q=${number}`)).items;

  await say(page, "please add a green marram poncho to my order");
  const change = thread.getByRole("button", { name: /^Change order/ });
  await expect(change).toBeVisible();
  await expectAccessible(page);
  await change.click();
  await expect
    .poll(async () => (await ops("GET", `/orders/${id}`)).lines)
    .toMatchObject([{ sku: "TRUG-Q" }, { sku: "PONCHO-G" }]);

  for (const step of ["ship", "deliver"]) await ops("POST", `/orders/${id}/${step}`, {});
  await expect(thread).toContainText("has been delivered");
  await say(page, "can I exchange the poncho for a yellow one?");
  await expect(thread).toContainText("Marram Poncho (Yellow), in its place");
  await thread.getByRole("button", { name: /^Request exchange/ }).click();
  await say(page, "the trug was missing from the parcel");
  await expect(thread).toContainText("for Quillet Trug, so you won't need to repeat yourself");

  const staff = await newPage({ baseURL, viewport: { width: 1440, height: 900 } });
  await signIn(staff, "agent");
  const [opened] = (await ops("GET", `/cases?conversationId=${conversationId}`)).items;
  await staff.goto(`/console/inbox?case=${opened.id}`);
  await expect(staff.getByText("Items: Quillet Trug (1 ordered)")).toBeVisible();
  await staff
    .locator("[data-composer] input[type=file]")
    .setInputFiles({ name: "label.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.4\n%%EOF\n") });
  await expect(staff.getByRole("button", { name: "Remove the file" })).toBeVisible();
  await replyBox(staff).fill("Here is the label for the poncho.");
  await replyBox(staff).press("Enter");
  const download = page.waitForEvent("download");
  await thread.getByRole("button", { name: /label\.pdf/ }).click();
  expect((await download).suggestedFilename()).toBe("label.pdf");

  const [{ id: exchangeId }] = (await ops("GET", `/orders/${id}`)).exchanges;
  await ops("POST", `/exchanges/${exchangeId}/approve`, {});
  await staff.goto(`/console/packing-slips?exchange=${exchangeId}`);
  await expect(staff.getByRole("article")).toContainText(/Replacement.*Marram Poncho \(Yellow\)/s);
  await ops("POST", `/exchanges/${exchangeId}/ship`, {});
  await ops("POST", `/cases/${opened.id}/resolve`, {});
});

test("a buyer asks to be told when something is back", async ({ page }) => {
  await ops("POST", "/catalog/imports", CATALOG);
  await page.goto("/");
  await say(page, "let me know when the samphire parasol is back in stock");
  await expect(threadOf(page)).toContainText("I'll tell you here when it's back");
  await threadOf(page).getByRole("button", { name: "Stop this alert" }).click();
  await expect(threadOf(page)).toContainText("I won't tell you when Samphire Parasol is back");
});
