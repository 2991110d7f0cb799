import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { FrameLocator, Page } from "@playwright/test";
import { SignJWT } from "jose";
import { addProduct, buy, messageBox, messagesBy, RECEIPT, say, threadOf } from "./support/chat";
import { expect, expectAccessible, ops, signIn, test } from "./support/fixtures";
import { uniqueWord } from "./support/unique-word";

/** A shop's own site. `?token=` signs a customer in, and `?frame=` frames one of our pages directly. */
const site = createServer((request, response) => {
  const query = new URL(request.url ?? "", "http://localhost").searchParams;
  const ours = process.env.E2E_URL;
  const tag = query.has("frame")
    ? `<iframe src="${ours}${query.get("frame")}"></iframe>`
    : `<script async src="${ours}/widget.js" data-customer-token="${query.get("token") ?? ""}"></script>`;
  response.writeHead(200, {
    "content-type": "text/html",
    "content-security-policy": `default-src 'none'; script-src ${ours}; connect-src ${ours}; frame-src ${ours}`,
  });
  response.end(`<!doctype html><html lang="en"><title>A shop</title><h1>A shop</h1>${tag}`);
});

// The shop is on 127.0.0.1, so to a browser `localhost` is another site, and its frame a third party.
const origin = (host = "localhost") => `http://${host}:${(site.address() as AddressInfo).port}`;
const launcher = (page: Page) => page.getByRole("button", { name: /^Chat with/ });

async function openWidget(page: Page, token = ""): Promise<FrameLocator> {
  await page.goto(`${origin()}/?token=${token}`);
  await launcher(page).click();
  return page.frameLocator("iframe");
}

test.beforeAll(async () => {
  await once(site.listen(0, "127.0.0.1"), "listening");
  await ops("PATCH", "/settings/widget", { origins: [origin()] });
  await addProduct("Willow Trug");
});

test.afterAll(async () => {
  await ops("PATCH", "/settings/widget", { origins: [] });
  site.close();
});

test("a guest who blocks third-party cookies buys through the widget, and markup stays text for them and for staff", async ({
  page,
  context,
  newPage,
}) => {
  const markup = (word: string) => `<img src=x onerror="document.title='run'"><b>${word}</b>`;
  await addProduct(`Quince Press ${markup("title")}`);
  const opened = page.waitForResponse("**/api/v1/conversations");
  const chat = await openWidget(page);
  await expect(
    chat.locator("main").evaluate(() => localStorage.length),
    "third-party storage",
  ).rejects.toThrow(/denied/);
  const email = `${uniqueWord()}@example.com`;
  await buy(chat, "a quince press", { name: `Ana ${markup("name")}`, email });
  await say(chat, "I want to talk to a person");
  await say(chat, markup("message"));
  await expect(messagesBy(chat, "buyer").last()).toContainText(`${markup("message")} Saved`);
  for (const word of ["title", "name"]) await expect(threadOf(chat)).toContainText(markup(word));
  await expect(chat.locator("b, img[src=x]")).toHaveCount(0);
  expect(await context.cookies()).toEqual([]);
  await chat.getByRole("button", { name: "Close the chat" }).click();

  const { id: conversationId } = await (await opened).json();
  const [{ id }] = (await ops("GET", `/cases?conversationId=${conversationId}`)).items;
  const staff = await newPage();
  await signIn(staff, "admin", "Noor Haddad");
  await staff.goto(`/console/inbox?case=${id}`);
  for (const word of ["title", "name", "message"]) await expect(staff.getByRole("main")).toContainText(markup(word));
  await expect(staff.locator("main b, img[src=x]")).toHaveCount(0);
  await staff.goto(`/console/mail?to=${email}`);
  await staff.getByText(/Your order \d+/).click();
  for (const word of ["title", "name"]) await expect(staff.getByRole("dialog")).toContainText(markup(word));

  await ops("POST", `/cases/${id}/messages`, { eventId: randomUUID(), kind: "reply", text: "Hello Ana" });
  await page.reload();
  await expect(launcher(page)).toHaveAccessibleName(/\d unread$/);
  await launcher(page).click();
  await expect(messagesBy(chat, "staff")).toContainText(/from our team.*Hello Ana/);
  await expect(launcher(page)).not.toHaveAccessibleName(/unread/);

  const otherTab = await openWidget(await context.newPage());
  await expect(messagesBy(otherTab, "staff")).toContainText("Hello Ana");
  await otherTab.getByRole("button", { name: "More", exact: true }).click();
  await otherTab.getByRole("menuitem", { name: "Forget this device" }).click();
  await otherTab.getByRole("button", { name: "Forget this device" }).click();
  await expect(messagesBy(chat, "buyer")).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual(["throughline:used"]);
});

test("the panel stays as it was left from page to page, and the order's page leads back to its conversation", async ({
  page,
  context,
}) => {
  const chat = await openWidget(page);
  const order = await buy(chat, "a willow trug");
  await page.goto(`${origin()}/another-page`);
  await expect(threadOf(chat).getByText(order, { exact: true })).toBeVisible();
  await expect(page.locator("body")).toBeFocused();

  await say(chat, "where is my order?");
  const [tab] = await Promise.all([
    context.waitForEvent("page"),
    chat.getByRole("link", { name: "Open the order page" }).last().click(),
  ]);
  await tab.getByRole("link", { name: "Chat with us" }).click();
  await expect(threadOf(tab).getByText(order, { exact: true }).first()).toBeVisible();
  await say(tab, "thanks");
  await expect(messagesBy(chat, "buyer").last()).toContainText("thanks");
  await tab.close();

  await chat.getByRole("button", { name: "Close the chat" }).click();
  await expect(launcher(page)).toHaveAttribute("aria-expanded", "false");
  await page.reload();
  await expect(launcher(page)).toHaveAttribute("aria-expanded", "false");
});

test("a frame that fails to load on a phone can be closed, and opening it again recovers", async ({
  page,
  browserErrors,
}) => {
  browserErrors.allow(/ERR_FAILED/);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.route("**/embed?*", (route) => route.abort(), { times: 1 });
  const [, chat] = await Promise.all([page.waitForEvent("requestfailed"), openWidget(page)]);
  await launcher(page).click();
  await expect(page.locator("iframe")).toBeHidden();
  await launcher(page).click();
  await expect(chat.getByRole("button", { name: "Browse the shop" })).toBeVisible();
  await expectAccessible(page);
});

test("settings show the snippet beside a working preview", async ({ page }) => {
  await signIn(page, "admin");
  await page.goto("/console/settings/widget");
  await expect(page.getByText(`src="${process.env.E2E_URL}/widget.js"`).first()).toBeVisible();
  const preview = page.frameLocator("iframe");
  await say(preview, "show me a willow trug");
  await expect(threadOf(preview).getByRole("list", { name: "Products" })).toContainText("Willow Trug");
  await expectAccessible(page);
});

test("a signed-in customer finds their order in a second browser and buys again, until the site signs them out", async ({
  page,
  newPage,
  browserErrors,
}) => {
  const { secret } = await ops("POST", "/widget/secret", {});
  const token = await new SignJWT()
    .setProtectedHeader({ alg: "HS256" })
    .setSubject(randomUUID())
    .setExpirationTime("1h")
    .sign(new TextEncoder().encode(secret));
  const order = await buy(await openWidget(page, token), "a willow trug");

  const second = await newPage();
  const chat = await openWidget(second, token);
  const thread = threadOf(chat);
  await expect(thread.getByText(order, { exact: true })).toBeVisible();
  await thread
    .getByRole("button", { name: /^Add.*Willow Trug/ })
    .first()
    .click();
  await expect(thread.getByRole("list", { name: "Your cart" })).toBeVisible();
  await say(chat, "check out");
  await thread.getByRole("button", { name: /^Place order · / }).click();
  await expect(threadOf(page.frameLocator("iframe")).getByText(RECEIPT)).toHaveCount(2);

  browserErrors.allow(/401/);
  await openWidget(second);
  await expect(chat.getByRole("button", { name: "Browse the shop" })).toBeVisible();
  await expect(messagesBy(chat, "buyer")).toHaveCount(0);
});

test("an unlisted site gets no widget, no site can frame the console, and injected script does not run", async ({
  page,
  browserErrors,
}) => {
  browserErrors.allow(/CORS|ERR_FAILED|Content Security Policy/);
  const logged = (text: RegExp) => page.waitForEvent("console", (message) => text.test(message.text()));
  await Promise.all([logged(/Throughline did not load/), page.goto(origin("127.0.0.1"))]);
  await expect(launcher(page)).toHaveCount(0);
  await Promise.all([logged(/frame-ancestors 'self'/), page.goto(`${origin("127.0.0.1")}/?frame=/embed`)]);
  await Promise.all([logged(/frame-ancestors 'none'/), page.goto(`${origin()}/?frame=/console/sign-in`)]);

  await page.goto("/");
  const inject = () =>
    document.body.insertAdjacentHTML("beforeend", `<img src="data:," onerror="document.title='run'">`);
  await Promise.all([logged(/inline event handler/), page.evaluate(inject)]);
  await expect(page).not.toHaveTitle("run");
});

test("the chat follows the product of a single-page site, by attribute and by call", async ({ page }) => {
  await addProduct("Hazel Riddle");
  const [{ productId }] = (await ops("GET", "/catalog/variants?sku=hazel-riddle")).items;
  const chat = await openWidget(page);
  const frame = page.frames()[1];
  /** Waits until the frame has heard of it. */
  async function goTo(product: object | null, navigate: () => Promise<unknown>): Promise<void> {
    await expect(messageBox(chat)).toBeVisible();
    await frame?.evaluate(() =>
      addEventListener("message", ({ data }) => Object.assign(window, { told: data.product })),
    );
    await navigate();
    await expect.poll(() => frame?.evaluate("window.told")).toEqual(product);
  }
  async function expectPriceOf(title: string): Promise<void> {
    await say(chat, "how much is this?");
    await expect(messagesBy(chat, "assistant").last()).toContainText(title);
  }

  const heading = page.locator("h1");
  await goTo({ sku: "willow-trug" }, () =>
    heading.evaluate((h1) => h1.setAttribute("data-throughline-sku", "willow-trug")),
  );
  await expectPriceOf("Willow Trug");
  await goTo(null, () => heading.evaluate((h1) => h1.remove()));
  await goTo({ productId }, () => page.evaluate(`Throughline.setProduct({ productId: "${productId}" })`));
  await expectPriceOf("Hazel Riddle");

  // A theme that moves on without a load leaves Shopify's variable as it was.
  await goTo({ store: "shopify", id: "7" }, () => page.evaluate('window.__st = { rtyp: "product", rid: 7 }'));
  await goTo(null, () => page.evaluate(() => history.pushState(null, "", "/pages/about")));

  await goTo({ sku: 7 }, () => page.evaluate("Throughline.setProduct({ sku: 7 })"));
  await say(chat, "do you have a willow trug?");
  await expect(messagesBy(chat, "assistant").last()).toContainText("Willow Trug");
});
