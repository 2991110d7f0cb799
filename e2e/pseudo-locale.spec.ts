import type { Locator, Page } from "@playwright/test";
import { PSEUDO_LOCALE } from "@/lib/platform/languages/pseudo";
import { call } from "./support/api";
import { type ChatView, giveAddress } from "./support/chat";
import { ADDRESS, expect, ops, signIn, test } from "./support/fixtures";
import { startHostSite } from "./support/host-site";
import { accented, expectNoEnglish, strayEnglish } from "./support/pseudo-locale";
import { codeFor } from "./support/sellers";
import { uniqueWord } from "./support/unique-word";

const CATALOG = [
  "Handle,Title,Published,Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Inventory Tracker,Variant Inventory Qty",
  "teasel-smock,Teasel Smock,TRUE,Dye,Woad,SMOCK-W,30.00,shopify,500",
  "teasel-smock,,,,Madder,SMOCK-M,32.00,shopify,500",
  "sedge-creel,Sedge Creel,TRUE,Title,Default Title,CREEL-S,12.00,shopify,500",
  "",
].join("\n");
const TRACKING = { carrier: "Pigeon Post", number: "4471", url: "https://post.example/4471" };

/** The shop's own words, and whatever has been typed since. */
const data = ["Teasel Smock", "Dye", "Woad", "Madder", "Sedge Creel"].flatMap((name) => [name, name.toLowerCase()]);

test.use({ locale: PSEUDO_LOCALE, viewport: { width: 390, height: 844 } });

test.beforeAll(async () => {
  await ops("PATCH", "/settings/shop", { languages: ["en", "de"] });
  await ops("POST", "/catalog/imports", CATALOG);
  const { languages } = await call("GET", "/shop");
  const { methods } = await ops("GET", "/settings/shipping");
  const { country: _, ...address } = ADDRESS;
  data.push(
    "Throughline",
    TRACKING.carrier,
    ...languages.map(({ name }: any) => name),
    ...methods.flatMap(({ name, estimate }: any) => (name === "Standard" ? estimate : [name, estimate])),
    ...Object.values(address),
  );
});

test.afterAll(() => ops("PATCH", "/settings/shop", { languages: ["en"] }));

/** A buyer who finds their way by the pseudo-locale's words. The whole page is checked after each answer. */
function buyerIn(chat: ChatView) {
  const thread = chat.getByRole("region", { name: accented("Conversation") });
  const box = chat.getByRole("textbox", { name: accented("Message") });
  const check = () => expectNoEnglish(chat.locator("html"), data);
  async function answered(act: () => Promise<unknown>): Promise<void> {
    await expect(thread.locator("button, [data-author]").first()).toBeAttached();
    const before = await thread.locator("[data-position]").count();
    await act();
    await expect(thread.locator("[data-position]").nth(before + 1)).toBeAttached();
    await check();
  }
  const press = (button: Locator) => answered(() => button.last().click());
  async function type(text: string): Promise<void> {
    data.push(text);
    await box.fill(text);
    await box.press("Enter");
  }
  return {
    thread,
    check,
    type,
    press,
    say: (text: string) => answered(() => type(text)),
    tap: (words: string) => press(thread.getByRole("button", { name: accented(words), disabled: false })),
    confirm: () => press(thread.locator("[data-confirm]")),
    giveAddress(changes: Partial<typeof ADDRESS> = {}) {
      const typed = { email: `${uniqueWord()}@example.com`, ...changes };
      data.push(...Object.values(typed));
      return answered(() => giveAddress(chat, typed));
    },
    shows: (words: string) => expect(thread).toContainText(accented(words)),
  };
}

async function orderCreel(page: Page) {
  const buyer = buyerIn(page);
  const email = `${uniqueWord()}@example.com`;
  await page.goto("/");
  await buyer.say("add a sedge creel to my cart");
  await buyer.say("check out");
  await buyer.giveAddress({ email });
  await buyer.confirm();
  return { buyer, order: (await ops("GET", `/orders?q=${email}`)).items[0] };
}

test("the check finds English in a text, a label or a title, and inside a message", async ({ page }) => {
  await page.goto("/");
  expect(await strayEnglish(page.locator("html"), data)).toEqual([]);
  await page.evaluate(
    (message) => {
      document.title = "Our chat";
      document.body.insertAdjacentHTML("beforeend", `<p>Sold out</p><p>${message}</p><i aria-label="Go back"></i>`);
    },
    `${accented("It is")} shipped: Sedge Creel`,
  );
  expect(await strayEnglish(page.locator("html"), data)).toEqual([
    "Our chat",
    "Sold out",
    expect.stringContaining("shipped"),
    "Go back",
  ]);
});

test("a buyer searches, fills a cart, corrects an address, orders and cancels", async ({ page }) => {
  const buyer = buyerIn(page);
  await page.goto("/");
  await expect(page.locator("html")).toHaveAttribute("lang", PSEUDO_LOCALE);
  await buyer.say("show me a teasel smock under $40");
  await buyer.press(buyer.thread.getByRole("button", { name: "Teasel Smock", exact: true }));
  await buyer.say("add a teasel smock to my cart");
  await buyer.press(buyer.thread.getByRole("button", { name: /Madder/, disabled: false }));
  await buyer.tap("One more");
  await buyer.say("check out");
  await buyer.thread.locator("[name=phone]").fill("12");
  await buyer.giveAddress({ region: "Ontario" });
  await expect(buyer.thread.locator("[aria-invalid=true]")).toHaveCount(2);
  await buyer.thread.locator("[name=phone]").fill("");
  await buyer.giveAddress();
  await buyer.say("yes");
  await buyer.confirm();
  await buyer.shows("Being prepared");
  await buyer.say("cancel my order");
  await buyer.confirm();
  await buyer.shows("Cancelled");
});

test("a buyer follows an order to its page, returns it, and is handed to a person", async ({ page, newPage }) => {
  const { buyer, order } = await orderCreel(page);
  await ops("POST", `/orders/${order.id}/ship`, { tracking: TRACKING });
  await expect(buyer.thread).toContainText(TRACKING.carrier);
  await buyer.say("where is my order?");

  // The page follows the order's conversation, and not the browser that opens it.
  const visitor = await newPage({ locale: "en-US" });
  const link = buyer.thread.locator("a[href*='/track/']").last();
  await visitor.goto(String(await link.getAttribute("href")));
  await expect(visitor.getByRole("heading", { level: 1 })).toContainText(order.number);
  await expectNoEnglish(visitor.locator("html"), data);

  await ops("POST", `/orders/${order.id}/deliver`, {});
  await buyer.shows("has been delivered");
  await ops("POST", `/orders/${order.id}/payments`, { eventId: uniqueWord() });
  await buyer.say("I want to return it for a refund");
  await buyer.tap("Damaged or faulty");
  await buyer.confirm();
  await visitor.reload();
  await expect(visitor.getByRole("main")).toContainText(accented("Refund"));
  await expectNoEnglish(visitor.locator("html"), data);

  await buyer.say("I want to talk to a person");
  const { items } = await ops("GET", `/cases?conversationId=${order.conversationId}`);
  const reply = "We are looking into it";
  data.push(reply, (await ops("GET", "/account")).name);
  await ops("POST", `/cases/${items[0].id}/messages`, { eventId: uniqueWord(), kind: "reply", text: reply });
  await expect(buyer.thread).toContainText(reply);
  for (const { id } of items) await ops("POST", `/cases/${id}/resolve`, {});
  await expect(buyer.thread.locator("[data-position]").last()).not.toContainText(reply);
  await buyer.check();
});

test("the chat's menus, its tour and its notice of an outage", async ({ page, context, browserErrors }) => {
  browserErrors.allow(/ERR_INTERNET_DISCONNECTED|ERR_NETWORK_CHANGED/);
  const buyer = buyerIn(page);
  await page.goto("/");
  await page.getByRole("button", { name: accented("Language") }).click();
  await expect(page.getByRole("menuitemradio")).toHaveCount(2);
  await buyer.check();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: accented("More") }).click();
  await buyer.check();
  await page.getByRole("menuitem", { name: accented("Forget this device") }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await buyer.check();
  await page.keyboard.press("Escape");

  await context.setOffline(true);
  await buyer.type("hello");
  await buyer.shows("Not saved yet");
  await buyer.check();
  await context.setOffline(false);
  await expect(buyer.thread.locator("[data-author=assistant]")).toBeVisible();
  await buyer.say("sing me a sea shanty");
});

test("the pages with no conversation follow the browser, and the console stays in English", async ({
  page,
  browserErrors,
}) => {
  browserErrors.allow(/404/);
  for (const path of ["/track", "/track/cut-short", "/nowhere", "/reopen#cut-short"]) {
    await page.goto(path);
    await expectNoEnglish(page.locator("html"), data);
  }
  await page.getByRole("button", { name: accented("Email me a code") }).click();
  await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
  await expectNoEnglish(page.locator("html"), data);

  await signIn(page, "admin");
  await page.goto("/console/settings/shop");
  await expect(page.getByLabel("Shop name")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  expect(await page.content()).not.toContain("⟦");
});

test("pages that are rendered at the same time keep their own languages", async ({ baseURL }) => {
  const visits = Array.from({ length: 36 }, async (_, index) => {
    const [path, locale] = [["/", "/track", "/reopen"][index % 3], index % 2 ? PSEUDO_LOCALE : "en-US"];
    const html = await (await fetch(`${baseURL}${path}`, { headers: { "accept-language": locale } })).text();
    const shown = html.replace(/<script.*?<\/script>/gs, "");
    expect([path, shown.includes("⟦"), /Automated assistant|Track an order|Email me a code/.test(shown)]).toEqual([
      path,
      locale === PSEUDO_LOCALE,
      locale !== PSEUDO_LOCALE,
    ]);
  });
  await Promise.all(visits);
});

test("the widget follows its site's page, whatever the browser's language", async ({ newPage }) => {
  const site = await startHostSite();
  try {
    const page = await newPage({ locale: "en-US" });
    await page.goto(site.page(PSEUDO_LOCALE));
    await page.getByRole("button", { name: accented("Chat with") }).click();
    await buyerIn(page.frameLocator("iframe")).say("show me a sedge creel");
    await expectNoEnglish(page.locator("throughline-widget"), data);
  } finally {
    await site.close();
  }
});

test("a seller signs in and sends their business for review", async ({ page }) => {
  const [name, email] = [`Bulrush ${uniqueWord()}`, `${uniqueWord()}@example.com`];
  await ops("POST", "/sellers", { name, email, commissionPercent: 10 });
  data.push(name, "sundial");
  const seller = buyerIn(page);
  await page.goto("/");
  await seller.say("verify my business");
  await seller.say(email);
  await seller.say(await codeFor(email));
  for (const answer of ["Bulrush Ltd", "552098", "3 Saggar Lane, Stoke ST4 1AA, UK", "GB33BUKB20201555555555"])
    await seller.say(answer);
  await seller.tap("Submit for review");
  await expect(seller.thread.locator("[data-confirm]")).toBeVisible();
  await seller.say("what's my balance");
  await seller.say("I want to sell a sundial");
});
