import { fold } from "@/lib/core/text";
import type { Command } from "@/lib/core/vocabulary/command";
import { type DraftField, draftFieldSchema } from "@/lib/core/vocabulary/drafts";
import { inHand } from "@/lib/core/vocabulary/goals";
import type { BusinessField } from "@/lib/core/vocabulary/sellers";
import {
  type Heard,
  isWayOut,
  oneMatter,
  type Read,
  type Reads,
  tagged,
  textOf,
  wordsBefore,
} from "@/lib/understanding/choose/heard";
import { says } from "@/lib/understanding/link/words";
import { WORDS } from "./words";

const BUSINESS_FIELDS: BusinessField[] = ["legalName", "registration", "address", "account"];

function readVerification({ topic, words }: Heard): Command {
  if (topic === "submit") return { type: "seller_submit_verification" };
  if (topic !== "change") return { type: "seller_verification" };
  const field = BUSINESS_FIELDS.find((each) => says(words, WORDS[each]));
  return { type: "seller_verification", ask: field ?? "which" };
}

/** A title, a description or a message runs from its first word to the end, whatever words are in it. */
function restFrom(heard: Heard, role: string): string | undefined {
  const [first] = tagged(heard, role)[0]?.words ?? [];
  const end = heard.words.at(-1)?.end ?? 0;
  const offset =
    heard.text.lastIndexOf(heard.words.at(-1)?.typed ?? "") + (heard.words.at(-1)?.typed.length ?? 0) - end;
  return first && heard.text.slice(first.start + offset).replace(/^["“]|["”]$/g, "");
}

function readDraft(heard: Heard): Read {
  const { topic, words } = heard;
  const [name, price] = [textOf(heard, "product"), textOf(heard, "price")];
  // What is added to a cart is bought, and not listed. So is the product that was just offered.
  if (topic === "new" && !name && heard.state.question?.topic === "add_it") return { as: "add_to_cart" };
  if (topic === "new") return says(words.slice(-3), WORDS.cart) ? null : { type: "seller_new_draft", name, price };
  if (topic === "list") return { type: "seller_drafts" };
  if (topic === "publish") return { type: "seller_publish", name };
  if (topic === "discard") return { type: "seller_discard_draft", name };
  if (topic !== "edit") return { type: "seller_draft", name };
  const edits = {
    price,
    stock: textOf(heard, "stock"),
    title: restFrom(heard, "title"),
    description: restFrom(heard, "text"),
    options: restFrom(heard, "choices"),
  };
  if (Object.values(edits).some(Boolean)) return { type: "seller_edit_draft", name, ...edits };
  const named = (field: DraftField): boolean => says(words, WORDS[field]);
  return { type: "seller_draft", name, ask: draftFieldSchema.options.find(named) ?? "which" };
}

function readSales(heard: Heard): Command {
  const orderNumber = textOf(heard, "order")?.replace("#", "");
  if (heard.topic === "message") return { type: "seller_message", orderNumber, message: restFrom(heard, "text") };
  if (heard.topic !== "ship") return orderNumber ? { type: "seller_order", orderNumber } : { type: "seller_orders" };
  // A carrier's name may be tagged in part: "Royal" belongs with "Mail".
  const tracking = tagged(heard, "tracking").flatMap((span) => {
    const [lead] = wordsBefore(heard, span, 1);
    const isOfTheName = lead && lead.start > 0 && [lead.typed, span.text].every((each) => /^\p{Lu}\p{Ll}/u.test(each));
    return isOfTheName && !lead.role ? [lead.typed, span.text] : span.text;
  });
  return { type: "seller_ship", orderNumber, tracking: tracking.join(" ") || undefined };
}

/** The sign and the word after the number go with it, so that another currency or "2k" is refused and not misread. */
function readPayouts({ topic, text }: Heard): Command {
  const amount = /-?\p{Sc}?\s?\d(?:[\d.,]*\d)?\s?[\p{L}\p{Sc}%]*/u.exec(text)?.[0].trim();
  return topic === "request" ? { type: "seller_request_payout", amount } : { type: "seller_payouts" };
}

const TITLE_CASE = /^\p{Lu}\p{Ll}\S*(?: \p{Lu}\p{Ll}\S*)+$/u;
/** These can sound like anything at all: "Make-up Bag", "Where shall I leave it?" */
const FREE_TEXT = ["title", "description", "message", "businessDetail", "business"];

function awaitedOfSeller(heard: Heard): Read {
  const { text, state, goals, intent, confidence, asks, words } = heard;
  const { command, field = "", expects } = state.question?.fill ?? {};
  if (!command?.type.startsWith("seller_") || !["text", "photo"].includes(expects ?? "")) return null;
  // "Skip" leaves an optional field empty, and does not give up the draft. A preview takes a new photo without asking.
  const wasAsked = goals.some(({ status, checkpoint }) => status === "active" && checkpoint.step === field);
  if (
    WORDS.skip.has(fold(text)) &&
    wasAsked &&
    (command.type === "seller_edit_draft" || command.type === "seller_ship")
  )
    return { ...command, [field]: "" };
  if (field === "title" && TITLE_CASE.test(text)) return { type: "answer", text };
  const isSure = confidence >= 0.9 && words.length > 2;
  const isRequest =
    isSure &&
    (intent.startsWith("seller_") ||
      says(words.slice(0, 2), WORDS.show) ||
      (field !== "message" && (asks || (intent === "search_products" && says(words, WORDS.persons)))));
  const isEdit =
    intent === "seller_draft" &&
    heard.topic !== "" &&
    (tagged(heard, "price", "stock", "title", "text", "choices", "value").length > 0 || words.length <= 2);
  if (
    isWayOut(heard) ||
    (isEdit && inHand(goals, "product_draft")) ||
    (isRequest && !(field === "message" && heard.topic === "ship"))
  )
    return null;
  return FREE_TEXT.includes(field) || field === "tracking" || field === "options" ? { type: "answer", text } : null;
}

/** With a draft in hand and no cart, "delete it" and "publish" are about the draft. */
function aboutTheDraft(topic: string): (heard: Heard) => Read {
  return ({ goals }) => (inHand(goals, "product_draft") ? { as: "seller_draft", topic } : null);
}

export const READS: Reads = {
  awaited: awaitedOfSeller,
  readers: {
    seller_sign_in: ({ topic, email }) =>
      topic === "out" ? { type: "seller_sign_out" } : { type: "seller_sign_in", email },
    seller_verification: readVerification,
    seller_draft: readDraft,
    seller_orders: readSales,
    seller_payouts: readPayouts,
    remove_from_cart: aboutTheDraft("discard"),
  },
  continues: oneMatter("seller_sign_in", "seller_verification", "seller_draft", "seller_orders", "seller_payouts"),
};
