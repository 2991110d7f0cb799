import { addProduct, say, threadOf } from "./support/chat";
import { ADDRESS, apiBuyer, expect, expectAccessible, ops, signIn, surfaceOf, test } from "./support/fixtures";
import { uniqueWord } from "./support/unique-word";

test("a buyer on a phone rates an answer, and the overview opens the session that it bears on", async ({
  page,
  newPage,
}) => {
  const phone = await newPage({ viewport: { width: 390, height: 780 } });
  const word = uniqueWord();
  await phone.goto("/");
  await say(phone, `do you sell ${word}?`);
  const unhelpful = threadOf(phone).getByRole("button", { name: "Not helpful" });
  const saved = phone.waitForResponse(/\/ratings$/);
  await unhelpful.click();
  await saved;
  await expect(threadOf(phone).getByRole("group", { name: "Rate this answer" })).toContainText("Talk to a person");
  await expectAccessible(phone);
  await phone.reload();
  await expect(unhelpful).toHaveAttribute("aria-pressed", "true");

  await signIn(page, "ops");
  await page.goto("/console");
  await page.getByRole("button", { name: /still going$/ }).click();
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /So far: Rated an answer as not helpful/ })
    .first()
    .click();
  await expect(page.getByRole("article")).toContainText(word);
  await expect(page.getByRole("complementary", { name: "Session" })).toContainText("was rated not helpful");
});

test("an administrator goes from a stuck checkout to its buyer's name and its trace", async ({ page }) => {
  const title = `Ladle ${uniqueWord()}`;
  await addProduct(title);
  const buyer = await apiBuyer();
  await buyer.send({ choice: surfaceOf(await buyer.say(`show me ${title}`), "products").items[0].add.value });
  await buyer.send({ dismiss: { actionId: (await buyer.checkOut()).actionId } });
  const { label } = (await ops("GET", `/goals?conversationId=${buyer.id}`)).items[0].buyer;

  await signIn(page, "admin");
  await page.goto("/console/goals?kind=checkout");
  await expect(page.getByRole("region", { name: "Confirmations lapsed" })).toContainText("The buyer declined");
  const row = page.getByRole("row", { name: label });
  for (const words of [`1 × ${title}`, "$19.50", "Paused"]) await expect(row).toContainText(words);
  await expect(page.locator("body")).not.toContainText(ADDRESS.name);

  await row.getByRole("button", { name: /^Reveal/ }).click();
  await page.getByLabel("Reason").fill("To offer help with the order");
  await page.getByRole("dialog").getByRole("button", { name: "Reveal", exact: true }).click();
  await expect(page.getByRole("dialog", { name: label, exact: true })).toContainText(ADDRESS.name);
  await page.keyboard.press("Escape");
  await row.getByRole("link", { name: label }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(label);
});
