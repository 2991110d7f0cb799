import { expect, ops, signIn, test } from "./support/fixtures";

test("an operator stops two actions in a row, and lets them go again", async ({ page }) => {
  const stopped = async () => (await ops("GET", "/settings/incident")).disabledActions;
  await signIn(page, "ops");
  await page.goto("/console/health");
  const switches = ["Cancel order", "Request payout"].map((name) => page.getByRole("switch", { name }));

  for (const each of switches) await each.click();
  for (const each of switches) await expect(each).toBeChecked();
  expect(await stopped()).toEqual(["cancel_order", "request_payout"]);

  for (const each of switches) await each.click();
  for (const each of switches) await expect(each).not.toBeChecked();
  expect(await stopped()).toEqual([]);
});
