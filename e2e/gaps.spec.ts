import { messagesBy, say } from "./support/chat";
import { apiBuyer, expect, expectAccessible, ops, signIn, test } from "./support/fixtures";

test.use({ viewport: { width: 1440, height: 900 } });

const ANSWER = "Yes. Shops get 30% off when they order twenty pieces or more.";
const NO_ANSWER = "I don't have an answer to that";

test("a question with no answer becomes a gap, then an article that is rehearsed, answers the buyer and closes it", async ({
  page,
  newPage,
}) => {
  test.slow();
  const buyer = await newPage();
  await buyer.goto("/");
  await say(buyer, "Do you do wholesale?");
  await expect(messagesBy(buyer, "assistant").last()).toContainText(NO_ANSWER);
  await (await apiBuyer()).say("Can I get wholesale pricing? My email is odile.fenwick@example.com");

  await signIn(page, "admin");
  await page.goto("/console/gaps?kind=unanswered");
  const row = page
    .getByRole("table", { name: "Gaps" })
    .getByRole("row")
    .filter({ hasText: /wholesale/i });
  await expect(row.getByRole("cell").nth(1)).toHaveText("2", { timeout: 15_000 });
  await expect(row).toContainText("My email is [email 1]");
  await expectAccessible(page);

  await row.getByRole("button", { name: "Write the article" }).click();
  const dialog = page.getByRole("dialog", { name: "New article" });
  await expect(dialog.getByLabel("Title")).toHaveValue(/wholesale[^[]*\?$/);
  await expect(dialog.getByLabel("Ways buyers ask")).toHaveValue(/^Can I get wholesale pricing\?$/m);
  await dialog.getByLabel("Answer", { exact: true }).fill(ANSWER);
  await dialog.getByRole("button", { name: "Rehearse" }).click();
  const changed = dialog
    .getByRole("list", { name: "Replies that would change" })
    .getByRole("listitem")
    .filter({ hasText: "Do you do wholesale?" });
  await expect(changed).toContainText(ANSWER, { timeout: 60_000 });
  await expect(changed).toContainText(NO_ANSWER);
  const written = async () => (await ops("GET", "/articles?limit=200")).items.filter(({ body }) => body === ANSWER);
  expect(await written()).toEqual([]);
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(dialog).toBeHidden();

  await say(buyer, "do you offer wholesale prices");
  await expect(messagesBy(buyer, "assistant").last()).toContainText(ANSWER);

  const standing = page.getByRole("dialog", { name: /wholesale/ }).getByRole("status");
  await expect(standing).toContainText(/^Closed.*wrote an article.*2 of 2 wordings/, { timeout: 15_000 });
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await expect(row).toBeHidden();
  await page.getByRole("radio", { name: "Closed" }).click();
  await expect(row).toBeVisible();

  for (const { id } of await written()) await ops("DELETE", `/articles/${id}`);
});

test("an administrator dismisses a gap, which an operator may only read", async ({ page, newPage }) => {
  await (await apiBuyer()).say("do you sell green harpsichords under $900");
  const [topic, operator] = ["Harpsichords, green, up to $900.00", await newPage()];
  await signIn(operator, "ops");
  await operator.goto("/console/gaps?kind=empty_search");
  await operator.getByRole("button", { name: topic }).click({ timeout: 15_000 });
  await expect(operator.getByRole("dialog")).toContainText("An administrator can put this right");
  await expect(operator.getByRole("button", { name: /Dismiss$|Add a synonym/ })).toHaveCount(0);

  await signIn(page, "admin");
  await page.goto(operator.url());
  await page.getByRole("dialog").getByRole("button", { name: "Add a synonym" }).click();
  await expect(page.getByLabel("Buyers say")).toHaveValue("harpsichords");
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("button", { name: "Dismiss", exact: true }).click();
  await expect(operator.getByRole("dialog").getByRole("status")).toContainText("Dismissed");
});
