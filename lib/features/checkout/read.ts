import { truncate } from "@/lib/core/text";
import type { AddressField } from "@/lib/core/vocabulary/address";
import type { Command } from "@/lib/core/vocabulary/command";
import {
  type Heard,
  isPursuing,
  oneMatter,
  type Read,
  type Reads,
  tagged,
  textOf,
} from "@/lib/understanding/choose/heard";
import { findPhone } from "@/lib/understanding/link/postal/contact";
import { is, isContent, says } from "@/lib/understanding/link/words";
import { namesAPostcode } from "@/lib/understanding/parse/settle-figures";
import { WORDS as GENERAL } from "@/lib/understanding/words";
import { WORDS } from "./words";

const SURE = 0.8;

const FIELDS: Partial<Record<string, AddressField>> = {
  postal_code: "postalCode",
  city: "city",
  name: "name",
  phone: "phone",
  email: "email",
  line2: "line2",
};

/** A way of shipping or paying that is named in passing, in a request that is mainly another. */
function choicesIn(heard: Heard): Command[] {
  const named = heard.words.filter(
    ({ role, marks }, at, all) =>
      (role === "method" || (!role && marks.includes("method") && !marks.includes("title"))) &&
      !says(all.slice(Math.max(0, at - 4), at), GENERAL.negation, GENERAL.without),
  );
  const shipping = named.filter(({ marks, key }) => marks.includes("method") && !WORDS.shipping.has(key));
  const payment = named.filter(({ key }) => WORDS.waysToPay.has(key));
  const methodOf = (words: typeof named): string => truncate(words.map(({ typed }) => typed).join(" "), 200);
  return [
    ...(shipping[0] ? [{ type: "choose_shipping", method: methodOf(shipping) } as const] : []),
    ...(payment[0] ? [{ type: "choose_payment", method: methodOf(payment) } as const] : []),
  ];
}

function asksToCheckOut({ words, asks }: Heard): boolean {
  return !asks && says(words, WORDS.toCheckout) && !says(words, GENERAL.strongNegation, GENERAL.negation);
}

function readCheckout(heard: Heard): Read {
  const ways = tagged(heard, "method");
  const [method, not] = [
    (ways.find(({ words }) => words.some(({ marks }) => marks.includes("method"))) ?? ways[0])?.text,
    textOf(heard, "excluded"),
  ];
  const isShopping = heard.goals.length > 0 || heard.before.length > 0;
  // Before checkout, "the cheaper one" is among the products on show.
  const isAPick = !(method ?? not) && tagged(heard, "cheapest", "dearest", "place").length > 0;
  if (heard.topic !== "" && isAPick && !isPursuing(heard, "checkout")) return null;
  // With nothing to send or pay for, a question about the ways of doing so is about the shop.
  if (heard.topic !== "" && !isShopping && (heard.asks || !(method ?? not))) return { as: "store_question" };
  const others = heard.asks ? [] : choicesIn(heard).filter(({ type }) => type !== `choose_${heard.topic}`);
  const untagged = not
    ? undefined
    : heard.words.find(({ marks, key }) => marks.includes("method") && !WORDS.shipping.has(key));
  const isRefused =
    untagged && says(heard.words.slice(0, heard.words.indexOf(untagged)).slice(-3), GENERAL.dont, GENERAL.without);
  // "Standard, and on to the checkout".
  const goesOn = asksToCheckOut(heard) && !isPursuing(heard, "checkout") ? [{ type: "checkout" } as const] : [];
  if (heard.topic === "shipping" && goesOn[0] && !(method ?? not ?? untagged)) return [...others, ...goesOn];
  if (heard.topic === "shipping")
    return [
      { type: "choose_shipping", method: method ?? (isRefused || heard.asks ? undefined : untagged?.typed), not },
      ...others,
      ...(others[0] ? [] : goesOn),
    ];
  if (heard.topic === "payment")
    return others[0] && !not && choicesIn(heard).length === 1
      ? others
      : [{ type: "choose_payment", method: tagged(heard, "method").at(-1)?.text, not }, ...others];
  const { address, email } = heard;
  return [...others, address || email ? { type: "give_address", address: address ?? { email } } : { type: "checkout" }];
}

/** The whole of a code that is typed with hyphens, of which the parser may have tagged a part. */
function codeIn(heard: Heard): string | undefined {
  const known = heard.words.filter(({ marks, role }) => marks.includes("code") && role !== "old");
  const { typed = "" } =
    known.at(-1) ??
    tagged(heard, "code").at(-1)?.words[0] ??
    heard.words.find(({ marks, key }) => marks.includes("capitals") || /^\p{L}{3,}\d+$/u.test(key)) ??
    {};
  const whole = typed && heard.text.match(/[\p{L}\p{N}][\p{L}\p{N}_-]*/gu)?.findLast((token) => token.includes(typed));
  const span = known[0] ? undefined : tagged(heard, "code").at(-1)?.text;
  return (span && span.length > (whole?.length ?? 0) ? span.replace(/\s/g, "") : whole)?.slice(0, 60) || undefined;
}

function readDiscount(heard: Heard): Read {
  if (heard.topic === "remove") return { type: "apply_discount", remove: true };
  const code = codeIn(heard);
  return code || says(heard.words, WORDS.usingACode)
    ? [{ type: "apply_discount", code }, ...choicesIn(heard)]
    : { as: "store_question" };
}

/** Where it is not about a placed order. */
function readAddress(heard: Heard): Read {
  const { topic, address, email } = heard;
  if (address) return { type: "give_address", address };
  if (topic === "other") return { type: "use_other_address" };
  const field = FIELDS[topic];
  const value = field === "phone" ? findPhone(heard.text)?.phone : textOf(heard, "value");
  if (email) return { type: "give_address", address: { email } };
  return field && value
    ? { type: "give_address", address: { [field]: truncate(value, 200) } }
    : { type: "change_address" };
}

/** With no verb: an address, an email while checking out, a code, or a way of shipping. */
function readFragment(heard: Heard): Read {
  const words = heard.words.filter(isContent);
  const isCheckingOut = isPursuing(heard, "checkout");
  if (heard.address || (heard.email && isCheckingOut && !heard.orderNumber)) return { as: "change_address" };
  if (isCheckingOut && namesAPostcode(words) && textOf(heard, "value"))
    return { as: "change_address", topic: "postal_code" };
  if (words.some(({ marks }) => marks.includes("code") && !marks.includes("title"))) return { as: "apply_discount" };
  const { fill } = heard.state.question ?? {};
  if (heard.topic === "detail" && fill?.command.type === "give_address")
    return { ...fill.command, missing: truncate(heard.text, 200) };
  const methods = words.filter(({ marks }) => marks.includes("method") && !marks.includes("title"));
  return isCheckingOut && methods[0] ? { type: "choose_shipping", method: truncate(heard.text, 200) } : null;
}

/** The bare word for checking out, whatever it is spelt like. */
function readBareCheckout({ words, state, asks }: Heard): Read {
  const said = words.filter((word) => isContent(word) && !is(word, GENERAL.please, WORDS.whatIsBought));
  return !asks && !state.question && said.length === 1 && is(said[0], WORDS.checkoutAlone)
    ? { type: "checkout" }
    : null;
}

export const READS: Reads = {
  intentTraits: { way_out: ["checkout"], may_ask_to_pay: ["checkout"] },
  awaited: (heard) => (heard.intent === "checkout" ? null : readBareCheckout(heard)),
  // "I'll buy it now, by Standard" asks nothing about shipping.
  merges(earlier, later) {
    if (earlier.type !== "choose_shipping" || later.type !== "choose_shipping") return null;
    return !earlier.method && !earlier.not ? later : !later.method && !later.not ? earlier : null;
  },
  readers: {
    checkout: readCheckout,
    apply_discount: readDiscount,
    change_address: readAddress,
    // "Never mind, check out" gives up only what was being asked.
    abandon: (heard) => (heard.confidence < SURE && asksToCheckOut(heard) ? { as: "checkout" } : null),
    fragment: readFragment,
    remark: ({ address }) => (address?.city ? { as: "change_address" } : null),
    nonsense: ({ address }) => (address?.city ? { as: "change_address" } : null),
    out_of_scope: ({ address }) => (address?.city ? { as: "change_address" } : null),
  },
  continues: oneMatter("apply_discount"),
};
