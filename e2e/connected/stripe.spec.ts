import { addProduct, buy, threadOf } from "@/e2e/support/chat";
import { test } from "@/e2e/support/connected-shop";
import { expect, expectAccessible, ops, signIn } from "@/e2e/support/fixtures";
import { uniqueWord } from "@/e2e/support/unique-word";

test("a shop changes to dinars after a warning, a buyer pays at Stripe, and staff refund it there", async ({
  page,
  newPage,
  services: { url, stripe },
}) => {
  stripe.webhookUrl = `${url}/api/webhooks/stripe`;
  const title = `Lantern ${uniqueWord()}`;
  await addProduct(title);
  const desk = await newPage({ baseURL: url });
  await signIn(desk, "admin");
  await desk.goto("/console/settings/shop");
  await desk.getByLabel("Currency").selectOption("KWD");
  await expect(desk.getByText(/\$32\.40 becomes KWD\s32\.400/)).toBeVisible();
  await expectAccessible(desk);
  await desk.getByRole("button", { name: "Save" }).first().click();
  await expect(desk.getByText("Settings saved", { exact: true })).toBeVisible();

  try {
    await page.goto("/");
    const number = (await buy(page, title)).replace("Order ", "");
    const payment = await threadOf(page).getByRole("link", { name: /^Pay/ }).getAttribute("href");
    await page.goto(payment ?? "");
    const session = stripe.sessions.at(-1);
    await page.getByRole("button", { name: `Pay ${session?.amount_total} kwd` }).click();
    await expect(page).toHaveURL(/\/track\//);
    await expect(page.getByText(/KWD\s19\.500/).first()).toBeVisible();
    const id = session?.client_reference_id ?? "";
    expect(await ops("GET", `/orders/${id}`)).toMatchObject({
      number,
      paymentStatus: "paid",
      paidMinor: stripe.keptFor(id),
    });

    await desk.goto(`/console/orders/${id}`);
    await desk.getByRole("button", { name: "Refund", exact: true }).click();
    const dialog = desk.getByRole("dialog");
    await dialog.getByLabel("Reason").fill("Cracked glass");
    await dialog.getByLabel("Amount").fill("12.345");
    await dialog.getByRole("button", { name: /^Refund/ }).click();
    await expect.poll(() => stripe.refunds.at(-1)?.amount).toBe(12_345);
    await expect.poll(async () => (await ops("GET", `/orders/${id}`)).refundedMinor).toBe(12_345);
  } finally {
    await ops("PATCH", "/settings/shop", { currency: "USD" });
  }
});
