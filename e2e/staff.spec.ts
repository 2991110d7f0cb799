import { expect, expectAccessible, signIn, test } from "./support/fixtures";
import { beforeScripts } from "./support/slow-load";
import { uniqueWord } from "./support/unique-word";

test("an invited agent chooses a password, signs out and in, and is shut out when deactivated", async ({
  page,
  newPage,
  browserErrors,
}) => {
  // A wrong password, and the requests of a tab whose session has ended.
  browserErrors.allow(/status of 401/);
  // The list is by email, and the other specs' members fill more than its first page.
  const name = `Abel ${uniqueWord()}`;
  const email = `${name.replace(" ", ".")}@example.com`.toLowerCase();
  const password = "three unrelated words";

  await signIn(page, "admin");
  await page.goto("/console/settings/staff");
  await expect(page.getByRole("table", { name: "Staff" })).toBeVisible();
  await page.getByRole("button", { name: "Invite" }).click();
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Email").fill(email);
  await page.getByRole("button", { name: "Send invitation" }).click();
  const link = await page
    .getByRole("dialog")
    .getByText(/set-password#/)
    .innerText();
  await page.getByRole("button", { name: "Done" }).click();

  const agent = await newPage();
  await agent.goto(link);
  await agent.getByLabel("New password").fill(password);
  await agent.getByRole("button", { name: "Save and sign in" }).click();
  await agent.waitForURL("/console");
  await agent.goto("/console/audit");
  await expect(agent).toHaveURL("/console/no-access");

  await agent.goto("/console/settings/account");
  await expect(agent.getByText("No keys yet")).toBeVisible();
  await agent.getByRole("button", { name: /Account menu/ }).click();
  await agent.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(agent).toHaveURL(/sign-in/);

  await beforeScripts(agent, "/console/settings/account", async () => {
    await agent.getByLabel("Email").fill(email);
    await agent.getByLabel("Password").fill("not the password");
    await agent.keyboard.press("Enter");
  });
  await agent.getByRole("button", { name: "Sign in" }).click();
  await expect(agent.getByText("That email and password do not match.")).toBeVisible();
  await expectAccessible(agent);
  await agent.getByLabel("Password").fill(password);
  await agent.getByRole("button", { name: "Sign in" }).click();
  await expect(agent.getByText("No keys yet")).toBeVisible();

  await page.getByRole("button", { name: `Manage ${name}` }).click();
  await page.getByRole("menuitem", { name: "Deactivate" }).click();
  await page.getByRole("button", { name: "Deactivate" }).click();
  await expect(page.getByRole("row", { name })).toContainText("Deactivated");
  await expect(agent).toHaveURL(/sign-in/);
});
