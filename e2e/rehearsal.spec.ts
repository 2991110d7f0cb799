import { addProduct } from "./support/chat";
import { apiBuyer, expect, expectAccessible, ops, signIn, test } from "./support/fixtures";
import { logOf } from "./support/inbox";
import { uniqueWord } from "./support/unique-word";

test("an agent marks a reply wrong, and a rehearsal shows the synonym that mends it", async ({ page, newPage }) => {
  const [title, word] = [`Ladle ${uniqueWord()}`, "dipper"];
  await addProduct(title);
  const buyer = await apiBuyer();
  await buyer.say(`do you have a ${word}?`);
  const raised = await ops("POST", "/cases", { conversationId: buyer.id, title: "Could not find it" });

  const agent = await newPage();
  await signIn(agent, "agent");
  await agent.goto(`/console/inbox?case=${raised.id}`);
  await logOf(agent).getByRole("button", { name: "Mark wrong" }).first().click();
  const marking = agent.getByRole("dialog", { name: "What would have been right?" });
  await marking.getByLabel("The reply should").selectOption("product");
  await marking.getByLabel("Search by title").fill(title);
  await marking.getByLabel("Product", { exact: true }).selectOption({ label: title });
  await expectAccessible(agent);
  await marking.getByRole("button", { name: "Save check" }).click();
  await expect(logOf(agent).getByRole("button", { name: "Marked wrong" })).toBeVisible();

  await signIn(page, "admin");
  await page.goto(`/console/traces/${buyer.id}?turn=1`);
  await expect(page.getByRole("button", { name: "Marked wrong" })).toBeVisible();
  await page.goto("/console/teach?tab=checks");
  const check = page.getByRole("listitem").filter({ hasText: `Should show the product ${title}` });
  await expect(check).toContainText("Failing");

  await page.getByRole("button", { name: "Add a synonym" }).click();
  const dialog = page.getByRole("dialog", { name: "Add a synonym" });
  await dialog.getByLabel("Buyers say").fill(word);
  await dialog.getByLabel("They mean").fill(title);
  await dialog.getByRole("button", { name: "Rehearse" }).click();
  await expect(dialog.getByRole("list", { name: "Replies that would change" })).toContainText(title, {
    timeout: 60_000,
  });
  await expect(dialog).toContainText("Would mend: 1");
  await expectAccessible(page);
  await dialog.getByLabel("Buyers say").fill("scoop");
  await expect(dialog).toContainText("You have edited this since");
  await dialog.getByLabel("Buyers say").fill(word);
  await dialog.getByRole("button", { name: "Save" }).click();

  await expect(check).toContainText("Passing");
  await expectAccessible(page);
  await check.getByRole("button", { name: "Remove check" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(check).toBeHidden();
  const { id } = (await ops("GET", "/teaching/synonyms")).items.find(({ phrase }) => phrase === word);
  await ops("DELETE", `/teaching/synonyms/${id}`);
  await ops("POST", `/cases/${raised.id}/resolve`, {});
});
