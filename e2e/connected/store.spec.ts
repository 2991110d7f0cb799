import type { Page } from "@playwright/test";
import { messagesBy, say, threadOf } from "@/e2e/support/chat";
import { ADDRESS, expect, expectAccessible, ops, signIn } from "@/e2e/support/fixtures";
import { codeFor } from "@/e2e/support/sellers";
import { test } from "@/e2e/support/store-shop";
import { fakeProductPage, STORES } from "@/e2e/support/storefronts";
import { uniqueWord } from "@/e2e/support/unique-word";
import { STORE_NAMES, type StoreCredentials } from "@/lib/core/vocabulary/stores";

const SYNCED = { timeout: 60_000 };

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function typeCredentials(page: Page, credentials: StoreCredentials, slip = ""): Promise<void> {
  const [id, secret] =
    credentials.kind === "shopify"
      ? [credentials.clientId, credentials.clientSecret]
      : [credentials.key, credentials.secret];
  await page.getByLabel(/^(Client ID|Consumer key)$/).fill(id);
  await page.getByLabel(/^(Client|Consumer) secret$/).fill(secret + slip);
}

for (const [name, open] of Object.entries(STORES)) {
  test(`${name} is connected, sold from on its product's page, has an order cancelled, and is disconnected`, async ({
    page: desk,
    newPage,
    shopUrl,
    browserErrors,
  }) => {
    test.slow();
    const { merchant, fake } = await open();
    const { credentials } = merchant;
    const platform = STORE_NAMES[credentials.kind];
    const [title, sku] = ["Heron Smock", uniqueWord()];
    const smock = await merchant.addProduct({
      title,
      optionName: "Colour",
      variants: ["Blue", "Rust"].map((option) => ({ sku: `${sku}-${option}`, option, priceMinor: 4200, stock: 5 })),
    });
    const main = desk.getByRole("main");

    try {
      await test.step("a wrong secret is named, and the right one warns of what will change", async () => {
        await ops("POST", "/catalog/imports", `Title,Price,SKU\nOwn Trivet ${sku},15.00,${sku}\n`);
        await signIn(desk, "admin");
        await desk.goto("/console/settings/store");
        await desk.getByRole("radio", { name: platform }).click();
        await desk.getByLabel("Store address").fill(credentials.url);
        await typeCredentials(desk, credentials, "x");
        browserErrors.allow(/422.*store\/test/);
        await press(desk, "Test");
        await expect(main.getByRole("alert")).toContainText(/secret/i);
        await expectAccessible(desk);
        await typeCredentials(desk, credentials);
        await press(desk, "Test");
        await expect(main).toContainText(/published here will be unpublished/, SYNCED);
        await expectAccessible(desk);
      });

      await test.step("a bar follows the first sync", async () => {
        let letGo = (): void => {};
        const shown = new Promise<void>((resolve) => (letGo = resolve));
        if (fake) fake.beforeCall = (kind) => (kind === "products" ? shown : undefined);
        await press(desk, "Connect");
        await expect(main.getByRole("progressbar", { name: "Sync" })).toBeInViewport(SYNCED);
        letGo();
        await expect(main.getByText("Connected", { exact: true })).toBeVisible(SYNCED);
        await press(desk, "Allow it");
        await expect(desk.getByRole("button", { name: "Allow it" })).toBeHidden();
        await expect(desk.getByLabel("Opening a return")).toHaveCount(credentials.kind === "shopify" ? 1 : 0);
        await expectAccessible(desk);
      });

      const inStore = await test.step("its products are read-only, and its own shipping applies", async () => {
        await desk.goto("/console/settings/shipping");
        await expect(main).toContainText(`${platform}’s own shipping rates apply`);
        await desk.goto(`/console/products?search=${sku}-Blue`);
        await expect(desk.getByRole("link", { name: `Synced from ${platform}` })).toBeVisible();
        await expect(desk.getByRole("button", { name: /^(New product|Import)$/ })).toHaveCount(0);
        await desk.getByRole("button", { name: title }).click();
        const dialog = desk.getByRole("dialog", { name: title });
        await expect(dialog.getByRole("row", { name: /Rust.*\$42\.00/ })).toBeVisible();
        await expect(dialog.getByRole("textbox")).toHaveCount(0);
        await expectAccessible(desk);
        return String(await dialog.getByRole("link", { name: "View in the store" }).getAttribute("href"));
      });

      const page = await newPage({ ignoreHTTPSErrors: true, permissions: ["local-network-access"] });
      const chat = page.frameLocator("throughline-widget iframe");
      const thread = threadOf(chat);
      const reply = messagesBy(chat, "assistant").last();

      await test.step("the widget knows the page's product, and hands the cart to the store", async () => {
        const url = fake ? `${credentials.url}/products/smock` : inStore;
        if (fake) await fakeProductPage(page, url, credentials.kind, smock.id);
        await page.goto(url);
        await page.addScriptTag({ url: `${shopUrl}/widget.js` });
        await page.getByRole("button", { name: /^Chat with/ }).click();
        await say(chat, "does this come in blue?");
        await expect(reply).toContainText(`${title} (Blue) is in stock at $42.00`);
        await say(chat, "add it");
        await expect(thread.getByRole("list", { name: "Your cart" })).toContainText(`${title} (Blue)`);
        await say(chat, "do you have a smock?");
        await expect(reply.getByRole("link", { name: `See ${title} in the shop` })).toHaveAttribute("href", inStore);
        if (fake) await expectAccessible(page);
        await say(chat, "check out");
        const link = await thread.getByRole("link", { name: "Go to checkout" }).getAttribute("href");
        expect(decodeURIComponent(String(link))).toContain(`${smock.variants[`${sku}-Blue`]}:1`);
        if (fake) return;
        const checkout = await page.context().newPage();
        await checkout.goto(String(link));
        await expect(checkout.getByText(title).filter({ visible: true }).first()).toBeVisible(SYNCED);
        await checkout.close();
      });

      await test.step("an order is found by its number and an emailed code, and cancelled in the store", async () => {
        const email = `${sku}@example.com`;
        const lines = [{ variantId: String(smock.variants[`${sku}-Rust`]), quantity: 1 }];
        const { number } = await merchant.placeOrder({ lines, address: { ...ADDRESS, email }, paid: false });
        await say(chat, `where is order #${number}?`);
        await expect(reply).toContainText(/email/);
        await say(chat, email);
        await expect.poll(() => codeFor(email)).toBeDefined();
        await say(chat, await codeFor(email));
        await expect(reply).toContainText(`${title} (Rust)`, SYNCED);
        await say(chat, "cancel it");
        await thread.getByRole("button", { name: "Cancel order", exact: true }).click();
        await expect(thread).toContainText(`Order ${number} is cancelled.`, SYNCED);
        if (fake) expect(fake.orderWrites).toHaveLength(1);
      });

      await test.step("cancelling a paid order waits for staff, and is done once they approve", async () => {
        const lines = [{ variantId: String(smock.variants[`${sku}-Blue`]), quantity: 1 }];
        const { number } = await merchant.placeOrder({
          lines,
          address: { ...ADDRESS, email: `${sku}@example.com` },
          paid: true,
        });
        await say(chat, `cancel order #${number}`);
        await thread.getByRole("button", { name: "Cancel order", exact: true }).click();
        await expect(thread).toContainText("Confirmed, and waiting for the shop", SYNCED);
        await desk.goto("/console/orders?view=requests");
        await desk.getByRole("link", { name: number, exact: true }).click();
        await expect(desk.getByRole("link", { name: `Open in store: order ${number}` })).toBeVisible();
        await expectAccessible(desk);
        await press(desk, "Approve");
        await desk.getByRole("dialog").getByRole("button", { name: "Approve" }).click();
        await expect(thread).toContainText(new RegExp(`Order ${number} is cancelled.*42\\.00`), SYNCED);
        await expect(thread).not.toContainText("waiting for the shop");
        await expect(desk.getByRole("list", { name: "Timeline" })).toContainText("Change made in the store");
      });

      await test.step("revoked access is shown, and new credentials mend it", async () => {
        if (!fake) return;
        await desk.goto("/console/settings/store");
        fake.revoke();
        await press(desk, "Sync now");
        await expect(main.getByRole("alert")).toContainText(`${platform} no longer lets us in`, SYNCED);
        await expectAccessible(desk);
        fake.mend();
        await press(desk, "Replace credentials");
        await expect(desk.getByLabel(/^(Client|Consumer) secret$/)).toHaveValue("");
        await typeCredentials(desk, credentials);
        await press(desk, "Test and replace");
        await expect(main.getByText("Connected", { exact: true })).toBeVisible(SYNCED);
      });

      await test.step("disconnecting asks first, and takes its products out of the chat", async () => {
        await desk.goto("/console/settings/store");
        await press(desk, "Disconnect");
        await desk.getByRole("dialog").getByRole("button", { name: "Disconnect" }).click();
        await expect(desk.getByLabel("Store address")).toBeVisible(SYNCED);
        await say(chat, "do you have a smock?");
        await expect(messagesBy(chat, "buyer").last()).toContainText("smock? Saved");
        await expect(thread.locator("[data-author]").last()).toHaveAttribute("data-author", "assistant");
        await expect(reply).not.toContainText(title);
      });
    } finally {
      if ((await ops("GET", "/store")).kind) await ops("DELETE", "/store");
      await (fake ? fake.close() : merchant.deleteProduct(smock));
    }
  });
}
