import { expect, expectAccessible, signIn, test } from "./support/fixtures";

test.use({ viewport: { width: 1440, height: 900 } });

const MENUS = [
  { menu: "Console", start: "/console", includes: "Audit log" },
  { menu: "Settings", start: "/console/settings/account", includes: "Staff" },
];

for (const { menu, start, includes } of MENUS) {
  test(`every page in the ${menu} menu loads, is accessible and logs no error`, async ({ page }) => {
    test.slow();
    await signIn(page, "admin");
    await page.goto(start);
    const main = page.getByRole("main");
    const links = page.getByRole("navigation", { name: menu }).locator("a[href^='/console']");
    await expect(links.filter({ hasText: includes })).toBeVisible();
    for (const link of await links.all()) {
      // A count may follow the label. Settings opens a menu of its own.
      const label = (await link.innerText()).replace(/\s*\d.*$/s, "");
      if (label === "Settings") continue;
      await test.step(label, async () => {
        await link.click();
        await expect(main.getByRole("heading", { level: 1 })).toHaveText(label);
        await expect(main.getByRole("status", { name: "Loading" })).toHaveCount(0);
        await expect(main.getByText("This did not load")).toHaveCount(0);
        await expectAccessible(page);
      });
    }
  });
}
