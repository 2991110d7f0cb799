import { say, threadOf } from "./support/chat";
import { apiBuyer, expect, expectAccessible, ops, signIn, surfaceOf, test } from "./support/fixtures";
import { uniqueWord } from "./support/unique-word";

async function codeFor(email: string): Promise<string> {
  const { items } = await ops("GET", `/mail?to=${email}`);
  return items.flatMap((mail: any) => mail.text?.match(/^\d{6}$/m) ?? [])[0];
}

test("a seller is added and verified, publishes, ships and is paid", async ({ page: office, newPage }) => {
  const tag = uniqueWord();
  const [name, email] = [`Quillwort <b>${tag}</b>`, `quillwort-${tag}@example.com`];
  await signIn(office, "admin");
  await office.goto("/console/sellers");
  await office.getByRole("button", { name: "Add seller" }).click();
  await office.getByLabel("Name").fill(name);
  await office.getByLabel("Email").fill(email);
  await office.getByRole("dialog").getByRole("button", { name: "Add seller" }).click();
  await expect(office.getByRole("row").filter({ hasText: name })).toContainText("Not verified");

  const phone = await newPage({ viewport: { width: 390, height: 844 } });
  const thread = threadOf(phone);
  const tap = (label: string | RegExp) => thread.getByRole("button", { name: label, exact: true }).last().click();
  async function tell(words: string, answer: string): Promise<void> {
    await say(phone, words);
    await expect(thread.locator("[data-author=assistant]").last()).toContainText(answer);
  }
  await phone.goto("/");
  await tell("verify my business", "email address");
  await tell(email, "6-digit code");
  await tell(await codeFor(email), "step 1 of 4");
  await tell("Quillwort Ltd", "step 2 of 4");
  await tell("RC 552098", "step 3 of 4");
  await tell("3 Saggar Lane, Stoke ST4 1AA, UK", "step 4 of 4");
  await tell("GB33BUKB20201555555555", "That's everything");
  await tap("Submit for review");
  await thread
    .getByRole("region", { name: "Submit your business for review" })
    .getByRole("button", { name: "Submit for review" })
    .click();

  await office.getByRole("radio", { name: /To review/ }).click();
  await office.getByRole("button", { name }).click();
  await expect(office.getByRole("dialog")).toContainText("GB33BUKB20201555555555");
  await expectAccessible(office);
  await office.getByRole("button", { name: "Approve" }).click();
  await office
    .getByRole("dialog", { name: /^Approve/ })
    .getByRole("button", { name: "Approve" })
    .click();
  await expect(thread).toContainText("your business is verified");

  await tell("I want to sell a sundial", "What title");
  await tell(`Slate Sundial ${tag}`, "the price");
  await tell("60", "sizes or colours");
  await tell("no", "in stock");
  await tell("3", "photo");
  await phone
    .locator("input[type=file]")
    .setInputFiles({ name: "sundial.png", mimeType: "image/png", buffer: await phone.screenshot() });
  await expect(phone.getByRole("button", { name: "Remove the photo" })).toBeVisible();
  await tell("here it is", "Buyers can't see it yet");
  await tap("Publish");
  await tap("Publish product");
  await expect(thread).toContainText("is published");

  const buyer = await apiBuyer();
  const found = surfaceOf(await buyer.say("show me a slate sundial"), "products").items.find(({ title }: any) =>
    title.includes(tag),
  );
  expect((await phone.request.get(found.imageUrl)).headers()["content-type"]).toBe("image/jpeg");
  await buyer.send({ choice: found.add.value });
  await buyer.confirm(await buyer.checkOut());
  const [order] = (await ops("GET", `/orders?conversationId=${buyer.id}`)).items;
  await ops("POST", `/orders/${order.id}/payments`, { eventId: tag });

  await tell("show my sales", "Ready to ship");
  await tell(`mark order ${order.number} as shipped`, "tracking number");
  await tap("No tracking");
  await tap("Mark shipped");
  await expect(thread).toContainText("marked as shipped");
  await tell("what's my balance", "$54.00 available");
  await tap("Pay out everything");
  await tap("Request payout · $54.00");

  await office.goto("/console/sellers?tab=payouts");
  await office.getByRole("row").filter({ hasText: name }).getByRole("button", { name: "Mark paid" }).click();
  await office.getByLabel("Transfer reference").fill("TR-881");
  await office.getByRole("button", { name: "Mark $54.00 as paid" }).click();
  await expect(thread).toContainText("Your payout of $54.00 has been paid. Reference: TR-881");
});
