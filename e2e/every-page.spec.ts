import { NAVIGATION } from "@/components/console/shell/navigation";
import { settingsPagesFor } from "@/components/console/shell/settings-navigation";
import { expect, expectAccessible, signIn, test } from "./support/fixtures";

test.use({ viewport: { width: 1440, height: 900 } });

const MENUS = [
  { menu: "Console", start: "/console", pages: NAVIGATION.flatMap(({ entries }) => entries) },
  { menu: "Settings", start: "/console/settings/account", pages: settingsPagesFor("admin") },
];

for (const { menu, start, pages } of MENUS) {
  test(`every page in the ${menu} menu loads, is accessible and logs no error`, async ({ page }) => {
    test.slow();
    await signIn(page, "admin");
    await page.goto(start);
    const main = page.getByRole("main");
    for (const { label, href } of pages) {
      await test.step(label, async () => {
        await page.getByRole("navigation", { name: menu }).locator(`[href="${href}"]`).click();
        await expect(main.getByRole("heading", { level: 1 })).toHaveText(label);
        await expect(main.getByRole("status", { name: "Loading" })).toHaveCount(0);
        await expect(main.getByText("This did not load")).toHaveCount(0);
        await expectAccessible(page);
      });
    }
  });
}
