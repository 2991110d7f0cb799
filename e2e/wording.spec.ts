import { expect, expectAccessible, ops, signIn, test } from "./support/fixtures";

// No other spec meets this message, so they can share the shop meanwhile.
const MESSAGE = { language: "en", folder: "core/messages/shop", id: "shipping.toMany" };

test.afterEach(() => ops("POST", "/wordings/resets", MESSAGE));

for (const width of [1440, 390])
  test(`an owner rewords a message, is told of a dropped value, and goes back, at ${width} px`, async ({ page }) => {
    const dialog = page.getByRole("dialog");
    const save = () => dialog.getByRole("button", { name: "Save", exact: true }).click();
    await page.setViewportSize({ width, height: 844 });
    await signIn(page, "admin");
    await page.goto("/console/settings/wording?language=en");
    await page.getByRole("searchbox", { name: "Search messages" }).fill("toMany countries");
    await page.getByRole("button", { name: "to {count} countries" }).click();

    await dialog.getByLabel("Your wording").fill("to many lands");
    await expect(dialog.getByText("It leaves out {count}")).toBeVisible();
    await dialog.getByLabel("Your wording").fill("to <b>{count}</b> lands");
    await expect(dialog.getByRole("region", { name: "Preview" })).toContainText("to <b>2</b> lands");
    await expectAccessible(page);
    await save();

    await page.getByRole("checkbox", { name: "Changed only" }).click();
    await page.getByRole("button", { name: "to <b>{count}</b> lands" }).click();
    await dialog.getByRole("button", { name: "Use the original" }).click();
    await save();
    await expect(page.getByText("No match")).toBeVisible();
  });
