import { countryOf } from "@/lib/core/addresses/countries";
import { shopLabel } from "@/lib/core/messages/labels";
import { bestMatch } from "@/lib/core/product-words";
import { truncate, wordsOf } from "@/lib/core/text";
import type { AddressDraft } from "@/lib/core/vocabulary/address";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { PAYMENT_METHOD_LABELS, type PaymentMethod } from "@/lib/core/vocabulary/orders";
import { clear, type Patch, set } from "@/lib/core/vocabulary/patches";
import type { CheckoutOptions } from "@/lib/core/vocabulary/quotes";
import { type Fact, within } from "@/lib/engine/fact";
import type { CallTool, CommandFlow, Step } from "@/lib/engine/flow";
import { leaveToCheckout } from "./at-store";
import { isCheckingOut } from "./goal";
import { codePassedOn } from "./replies/at-store";
import {
  askForDiscount,
  choiceNoted,
  discountAccepted,
  discountRefused,
  discountRemoved,
  discountWaits,
  offerPayments,
  offerShipping,
} from "./replies/choices";
import { WORDS } from "./words";

/** A code's limit for each email can be checked once there is one. */
function emailOf(address: AddressDraft | null): { email?: string } {
  return address?.email ? { email: address.email } : {};
}

function readOptions({ state: { checkout } }: Scene, call: CallTool): Promise<Fact<CheckoutOptions>> {
  const country = countryOf(checkout.address?.country ?? "");
  const { discountCode, address } = checkout;
  return call("read_checkout_options", { country, discountCode, ...(discountCode && emailOf(address)) });
}

/** In checkout the new summary says it all. */
function chosen(patch: Patch, label: string, scene: Scene): Step {
  return isCheckingOut(scene)
    ? { patches: [patch], next: [{ type: "checkout" }] }
    : { patches: [patch], say: [choiceNoted(label)] };
}

/** By its name, in the shop's words or the buyer's language, or else by its speed, for which the price stands. */
function shippingNamed(methods: CheckoutOptions["shipping"], words: string): string | undefined {
  const names = methods.map(({ label }) => label);
  const own = (label: string): string[] =>
    wordsOf(`${label} ${shopLabel(label)}`).filter((word) => !WORDS.shipping.has(word));
  const speed = bestMatch(["dearest", "cheapest"] as const, (each) => WORDS[each].words(), words);
  const byPrice = methods.toSorted((one, other) => one.priceMinor - other.priceMinor).at(speed === "dearest" ? -1 : 0);
  const exact = names.find((each) => each === words) ?? names.find((each) => shopLabel(each) === words);
  return exact ?? bestMatch(names, own, words) ?? (speed && byPrice?.label);
}

export const chooseShipping: CommandFlow<"choose_shipping"> = async ({ method = "", not = "" }, scene, call) => {
  if (scene.flags.atStore) return leaveToCheckout(call);
  const options = await readOptions(scene, call);
  const { shipping } = options.value;
  if (shipping.length === 0) return { next: [{ type: "checkout" }] };
  const unwanted = shippingNamed(shipping, not);
  const names = shipping.map(({ label }) => label).filter((label) => label !== unwanted);
  const name = shippingNamed(shipping, method) ?? (unwanted && names.length === 1 ? names[0] : undefined);
  if (name) return chosen(set("checkout.shippingMethod", name), shopLabel(name), scene);
  const offered = names.map((label) => ({
    label: shopLabel(label),
    command: { type: "choose_shipping", method: label } as const,
  }));
  return { say: [offerShipping({ options })], patches: [set("question", { topic: "shipping", options: offered })] };
};

export const choosePayment: CommandFlow<"choose_payment"> = async ({ method = "", not = "" }, scene, call) => {
  if (scene.flags.atStore) return leaveToCheckout(call);
  const options = await readOptions(scene, call);
  const all = options.value.payments.map((each) => each.method);
  const named = (words: string): PaymentMethod | undefined => bestMatch(all, (each) => WORDS[each].words(), words);
  const methods = all.filter((each) => each !== named(not));
  const picked = named(method) ?? (!method && all.length === 2 && methods.length === 1 ? methods[0] : undefined);
  if (picked) return chosen(set("checkout.paymentMethod", picked), PAYMENT_METHOD_LABELS[picked], scene);
  const offered = methods.map((each) => ({
    label: PAYMENT_METHOD_LABELS[each],
    command: { type: "choose_payment", method: each } as const,
  }));
  return { say: [offerPayments({ options })], patches: [set("question", { topic: "payment", options: offered })] };
};

const ASK_FOR_CODE = set("question", {
  topic: "discount",
  fill: { command: { type: "apply_discount" }, field: "code", expects: "text" },
});

export const applyDiscount: CommandFlow<"apply_discount"> = async ({ code, remove }, scene, call) => {
  const atCheckout = isCheckingOut(scene);
  const next: Step["next"] = atCheckout ? [{ type: "checkout" }] : [];
  if (remove) return { say: [discountRemoved()], patches: [clear("checkout.discountCode")], next };
  if (!code?.trim()) return { say: [askForDiscount()], patches: [ASK_FOR_CODE] };
  if (scene.flags.atStore)
    return { say: [codePassedOn()], patches: [set("checkout.discountCode", truncate(code.trim(), 60))], next };

  const checked = await call("check_discount", { discountCode: code, ...emailOf(scene.state.checkout.address) });
  if (checked.value.ok) {
    const discount = within(checked, checked.value.value);
    const patches = [set("checkout.discountCode", discount.value.discountCode)];
    return { say: [discountAccepted({ discount }, atCheckout)], patches, next };
  }
  const refusal = within(checked, checked.value);
  if (refusal.value.code !== "below_minimum")
    return { say: [discountRefused({ refusal }, atCheckout)], patches: [ASK_FOR_CODE], failure: "invalid_input" };
  const patches = [set("checkout.discountCode", code.trim().toUpperCase())];
  return atCheckout ? { patches, next } : { patches, say: [discountWaits({ refusal })] };
};
