import { expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import { ADDRESS, ops } from "./api";
import { uniqueWord } from "./unique-word";

/** The chat page, or the widget's frame. */
export type ChatView = Page | FrameLocator;

/** The heading of an order's card. */
export const RECEIPT = /^Order [\w-]*\d[\w-]*$/;

export const threadOf = (chat: ChatView): Locator => chat.getByRole("region", { name: "Conversation" });
export const messageBox = (chat: ChatView): Locator => chat.getByRole("textbox", { name: "Message" });
export const messagesBy = (chat: ChatView, author: string): Locator =>
  threadOf(chat).locator(`[data-author=${author}]`);

/** Waits for the page to come alive first: the starters or the history appear only then. */
export async function say(chat: ChatView, text: string): Promise<void> {
  await expect(threadOf(chat).locator("button, [data-author]").first()).toBeAttached();
  await messageBox(chat).fill(text);
  await messageBox(chat).press("Enter");
}

/** A product with one variant at 19.50, so that a spec does not depend on the sample shop. */
export async function addProduct(title: string): Promise<void> {
  const handle = title.toLowerCase().replace(/\W+/g, "-");
  const row = [handle, `"${title.replaceAll('"', '""')}"`, "TRUE", handle, "19.50"].join(",");
  await ops("POST", "/catalog/imports", `Handle,Title,Published,Variant SKU,Variant Price\n${row}\n`);
}

/** Fills in the open address form, as far as the summary. */
export async function giveAddress(chat: ChatView, changes: Partial<typeof ADDRESS> = {}): Promise<void> {
  const form = chat.locator("[data-position] form");
  const { country, ...typed } = { ...ADDRESS, email: `${uniqueWord()}@example.com`, ...changes };
  for (const [name, value] of Object.entries(typed)) await form.locator(`[name=${name}]`).fill(value);
  await form.locator("[name=country]").selectOption(country);
  await form.locator("[type=submit]").click();
}

/** Finds a product, checks out and confirms. Returns the receipt's heading, such as "Order 1001". */
export async function buy(chat: ChatView, words: string, address?: Partial<typeof ADDRESS>): Promise<string> {
  const thread = threadOf(chat);
  await say(chat, `show me ${words}`);
  await thread.getByRole("list", { name: "Products" }).last().getByRole("button", { name: /^Add/ }).first().click();
  await expect(thread.getByRole("list", { name: "Your cart" })).toBeVisible();
  await say(chat, "check out");
  await giveAddress(chat, address);
  await thread.getByRole("button", { name: /^Place order · / }).click();
  return thread.getByText(RECEIPT).innerText();
}
