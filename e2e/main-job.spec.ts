import { addProduct, buy, say, threadOf } from "./support/chat";
import { ADDRESS, expect, ops, signIn, test } from "./support/fixtures";
import { uniqueWord } from "./support/unique-word";

test("a buyer orders while an administrator watches the trace, then claims a hold and releases it", async ({
  page: buyer,
  newPage,
}) => {
  await addProduct("Zinc Watering Can");
  const admin = await newPage({ viewport: { width: 1440, height: 900 } });
  await signIn(admin, "admin");
  const chat = threadOf(buyer);
  const email = `${uniqueWord()}@example.com`;

  await buyer.goto("/");
  const opened = buyer.waitForResponse("**/api/v1/conversations");
  await say(buyer, "hello");
  const { id } = await (await opened).json();
  await admin.goto(`/console/traces/${id}`);
  const turns = admin.getByRole("list", { name: "Turns" });
  await expect(turns).toContainText("hello");

  await test.step("the order appears in the trace as it is placed, without the buyer's details", async () => {
    const receipt = await buy(buyer, "a zinc watering can", { email });
    const { items: orders } = await ops("GET", `/orders?conversationId=${id}`);
    expect(orders.map(({ number }) => `Order ${number}`)).toEqual([receipt]);
    await expect(turns).toContainText("show me a zinc watering can");
    await expect(turns).toContainText(orders[0].number);
    for (const value of [ADDRESS.name, ADDRESS.line1, email])
      await expect(admin.getByRole("main")).not.toContainText(value);
  });

  await test.step("a report of fraud stops the conversation", async () => {
    await say(buyer, "someone has stolen my card and is using it on my account");
    await expect(chat).toContainText("I've paused this chat");
    await say(buyer, "show me a zinc watering can");
    await expect(turns).toContainText("Sent under a hold");
    await expect(chat.getByRole("list", { name: "Products" })).toHaveCount(1);
  });

  await test.step("the administrator finds the case, claims it and releases the hold", async () => {
    await admin.keyboard.press("ControlOrMeta+k");
    await admin.getByRole("combobox", { name: "Search the console" }).fill(email);
    await admin.getByRole("option", { name: /Suspected fraud/ }).click();
    await expect(admin.getByRole("log", { name: "Thread" })).toContainText("Sent during the hold, not acted on");
    await admin.getByRole("button", { name: "Claim", exact: true }).click();
    await admin.getByRole("button", { name: "Release hold" }).click();
    const dialog = admin.getByRole("dialog", { name: "Release the hold?" });
    await expect(dialog).toContainText("Will resume");
    await dialog.getByLabel("Reason").fill("Spoke to the card holder");
    await dialog.getByRole("button", { name: "Release hold" }).click();
  });

  await expect(chat).toContainText("I can help again");
  await say(buyer, "show me a zinc watering can");
  await expect(chat.getByRole("list", { name: "Products" })).toHaveCount(2);
});
