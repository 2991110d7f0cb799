import { say, threadOf } from "@/e2e/support/chat";
import { test } from "@/e2e/support/connected-shop";
import { expect, expectAccessible, ops, signIn } from "@/e2e/support/fixtures";
import { logOf, replyBox } from "@/e2e/support/inbox";
import { commands } from "@/lib/testing/fake-model";

const ARTICLE = { title: "Engraving", body: "We engrave up to 20 letters on anything of metal. It takes 2 days more." };

test.afterEach(async ({ services }) => {
  services.model.willAnswer();
  await ops("PATCH", "/settings/model", { use: "when_needed", wordedAnswers: false });
});

test("a worded answer has its source, its trace and its tokens, and staff get a suggested reply", async ({
  page,
  newPage,
  services: { model, url },
}) => {
  await ops("POST", "/articles", ARTICLE);
  await signIn(page, "admin");
  await page.goto("/console/settings/assistant");
  const card = page.locator("form", { has: page.getByLabel("Daily budget") });
  await card.getByLabel("Ask it to read a message").selectOption("always");
  await card.getByLabel("Let it word answers").click();
  await card.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => ops("GET", "/settings/model")).toMatchObject({ use: "always", wordedAnswers: true });

  const numberOf = ({ passages }) => passages.find(({ title }) => title === ARTICLE.title).number;
  model.willAnswer(commands(["store_question"]), (prompt) => ({
    sentences: [{ passage: numberOf(prompt), quote: "up to 20 letters", text: "Yes, up to 20 letters." }],
  }));
  const chat = await newPage({ baseURL: url, viewport: { width: 390, height: 760 } });
  await chat.goto("/");
  await say(chat, "can you engrave a name on it?");
  await expect(threadOf(chat)).toContainText("Yes, up to 20 letters.");
  await threadOf(chat).getByRole("button", { name: "Source: Engraving" }).click();
  await expect(threadOf(chat)).toContainText(ARTICLE.body);

  const [{ conversationId }] = (await ops("GET", "/reports/model_tokens/rows")).items;
  await page.goto(`/console/traces/${conversationId}?turn=1`);
  await expect(page.getByRole("region", { name: "The model’s answer" })).toContainText(
    /Shown.*up to 20 letters.*Engraving/,
  );
  await expectAccessible(page);

  const { id } = await ops("POST", "/cases", { conversationId, title: "Engraving" });
  await page.goto(`/console/inbox?case=${id}`);
  model.willAnswer((prompt) => ({ text: "Gladly. It takes 2 days more, and costs $9.", passages: [numberOf(prompt)] }));
  await page.getByRole("button", { name: "Suggest a reply" }).click();
  await expect(page.getByRole("region", { name: "Suggested reply" })).toContainText(
    /In no order or article: \$9Written.*from Engraving/,
  );
  await expectAccessible(page);
  await page.getByRole("button", { name: "Use as draft" }).click();
  await expect(replyBox(page)).toHaveValue(/^Gladly/);
  await expect(logOf(page)).not.toContainText("Gladly");

  await page.goto("/console/reports");
  await expect(page.getByRole("button", { name: /^The language model/ })).toBeVisible();
});
