import { present } from "@/lib/core/result";
import { findLanguage } from "@/lib/platform/languages/languages";
import { originalOf } from "@/lib/platform/languages/originals";
import { expect, expectAccessible, ops, signIn, test } from "./support/fixtures";
import { startHostSite } from "./support/host-site";

const inFrame = (language: string, id: string): string =>
  present(originalOf(present(findLanguage(language), language), "core/messages/chat", id), id);

test.use({ locale: "de-AT", viewport: { width: 390, height: 844 } });

test.afterEach(() => ops("PATCH", "/settings/shop", { languages: ["en"] }));

test("an owner adds languages, and a chat starts in the browser's and is switched by hand", async ({
  page,
  newPage,
  baseURL,
}) => {
  async function expectFrame(lang: string, language = lang): Promise<void> {
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
    await expect(page.getByPlaceholder(inFrame(language, "composer.placeholder"))).toBeVisible();
  }
  async function pick(from: string, name: string): Promise<void> {
    await page.getByRole("button", { name: inFrame(from, "header.language"), exact: true }).click();
    await page.getByRole("menuitemradio", { name }).click();
  }
  await page.goto("/");
  await expectFrame("en");
  await expect(page.getByRole("button", { name: "Language" })).toHaveCount(0);

  const office = await newPage({ baseURL, locale: "en-US", viewport: { width: 1440, height: 900 } });
  await signIn(office, "admin");
  await office.goto("/console/settings/shop");
  const form = office.locator("form").filter({ hasText: "Serve buyers in" });
  for (const name of ["German", "French"]) await form.getByRole("checkbox", { name }).check();
  await form.getByLabel("First language").selectOption("French");
  await form.getByRole("button", { name: "Save" }).click();
  await expect(office.getByText("Settings saved", { exact: true })).toBeVisible();
  expect((await ops("GET", "/settings/shop")).languages).toEqual(["fr", "en", "de"]);

  await page.reload();
  await expectFrame("de-AT", "de");
  const opened = page.waitForResponse("**/api/v1/conversations");
  await page.getByRole("button", { name: inFrame("de", "choice.browse") }).click();
  const { id } = await (await opened).json();
  const replies = page.locator("[data-author=assistant]");
  await replies.getByRole("button").first().click();
  await expect(replies.last()).toContainText(/\$\s\d+,\d\d/);

  await pick("de", "Français");
  await expectFrame("fr");
  await expect(replies.first()).toHaveAttribute("lang", "de-AT");
  await expect(replies.last()).toHaveAttribute("lang", "fr");
  await page.reload();
  await expectFrame("fr");
  await expectAccessible(page);

  await office.goto(`/console/traces/${id}`);
  await expect(office.getByText("French", { exact: true }).first()).toBeVisible();
  const { id: caseId } = await ops("POST", "/cases", { conversationId: id, title: "To see its language" });
  await office.goto(`/console/inbox?case=${caseId}`);
  await expect(office.getByRole("definition").filter({ hasText: "French" })).toBeVisible();
  await ops("POST", `/cases/${caseId}/resolve`, {});
});

test("the widget takes its option, then the page's language, then the browser's, and follows a switch", async ({
  page,
}) => {
  await ops("PATCH", "/settings/shop", { languages: ["en", "de", "fr", "es"] });
  const site = await startHostSite();
  try {
    const launcher = page.locator("throughline-widget button");
    for (const [lang, named, spoken] of [
      ["fr", "es", "es"],
      ["ja", "", "de-AT"],
      ["fr_CA", "", "fr-CA"],
    ] as const) {
      await page.goto(site.page(lang, named));
      await expect(launcher).toHaveAttribute("lang", spoken);
    }
    await launcher.click();
    const chat = page.frameLocator("iframe");
    await chat.getByRole("button", { name: inFrame("fr", "header.language"), exact: true }).click();
    await chat.getByRole("menuitemradio", { name: "English" }).click();
    await expect(launcher).toHaveAttribute("lang", "en");
    await expect(launcher).toHaveAccessibleName(/^Chat with/);
    const opened = page.waitForResponse("**/api/v1/conversations");
    await chat.getByRole("button", { name: "Browse the shop" }).click();
    expect((await (await opened).json()).locale).toBe("en-US");
  } finally {
    await site.close();
  }
});

test("a buyer who types in another of the shop's languages is understood and answered in it", async ({ page }) => {
  await ops("PATCH", "/settings/shop", { languages: ["en", "es", "de"] });
  await page.goto("/");
  const reply = page.locator("[data-author=assistant]").last();
  async function type(language: string, text: string): Promise<void> {
    const composer = page.getByPlaceholder(inFrame(language, "composer.placeholder"));
    await composer.fill(text);
    await composer.press("Enter");
  }

  await type("de", inFrame("de", "tour.find.move"));
  await expect(reply).toContainText("Treffer");
  await expect(reply).toContainText("Mug");

  await type("de", "hola, por favor añade dos Gooseneck Kettle al carrito");
  await expect(reply).toContainText("¿Qué color quieres");
  await reply.getByRole("button", { name: "Black" }).click();
  await expect(reply).toContainText("Añadí 2 × Gooseneck Kettle");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});
