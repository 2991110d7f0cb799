import { randomUUID } from "node:crypto";
import type { CaseItem } from "@/lib/core/contracts/cases";
import { present } from "@/lib/core/result";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Input } from "@/lib/core/vocabulary/events";
import type { TestBuyer } from "./buyer";
import type { Answer } from "./http";
import type { TestShop } from "./shop";

/** A command as its button would send it, so that a test of what follows does not rest on the interpreter. */
export function button(command: Command): Input {
  return { choice: JSON.stringify(command) };
}

export const ASK_FOR_A_PERSON = button({ type: "request_human" });
export const REPORT_FRAUD = button({ type: "risk", kind: "fraud", confidence: 1 });

/** Sends what opens a case, and returns the conversation's latest one. */
export async function raiseCase(shop: TestShop, buyer: TestBuyer, input = ASK_FOR_A_PERSON): Promise<CaseItem> {
  await buyer.send(input);
  return present((await shop.list("cases", buyer))[0], "a case");
}

export function writeOn(
  shop: TestShop,
  { id }: { id: string },
  kind: "reply" | "note",
  text: string,
  key?: string,
): Promise<Answer> {
  return shop.call("POST", `/cases/${id}/messages`, { eventId: randomUUID(), kind, text }, key);
}

/** Claims a held case as the administrator and releases it. */
export async function release(shop: TestShop, { id }: { id: string }): Promise<void> {
  await shop.ops("POST", `/cases/${id}/claim`);
  await shop.ops("POST", `/cases/${id}/release`, { reason: "Checked with the buyer" });
  await shop.settle();
}
