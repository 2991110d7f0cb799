import { checkAddress } from "@/lib/core/addresses/check-address";
import { formatAddress } from "@/lib/core/addresses/format-address";
import { mergeAddress } from "@/lib/core/addresses/merge-address";
import type { AddressDraft } from "@/lib/core/vocabulary/address";
import type { CommandOf } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { type Patch, set } from "@/lib/core/vocabulary/patches";
import { type CallTool, type CommandFlow, type Step, write } from "@/lib/engine/flow";
import { orderInMind } from "@/lib/features/tracking";
import { leaveToCheckout } from "./at-store";
import { checkoutAt, isCheckingOut } from "./goal";
import { placeMissing } from "./missing-detail";
import { addressNoted, askForAddress, noOtherAddress } from "./replies/checkout";

/** Null while the address is incomplete. */
function written(draft: AddressDraft | null): string | null {
  const checked = draft && checkAddress(draft);
  return checked && "address" in checked ? formatAddress(checked.address) : null;
}

/** A complete address that is replaced stays on hand as "the other address". */
function switchTo(address: AddressDraft, { state: { checkout } }: Scene): Patch[] {
  const before = written(checkout.address);
  const kept = before !== null && before !== written(address);
  return [set("checkout.address", address), ...(kept ? [set("checkout.previousAddress", checkout.address)] : [])];
}

/** The change to a placed order's address that the buyer is in the middle of. */
function orderChangeInHand({ goals }: Scene): CommandOf<"change_address"> | null {
  const resume = goals.find(({ kind, status }) => kind === "address_change" && status === "active")?.checkpoint.resume;
  return resume?.type === "change_address" ? resume : null;
}

/** A half-finished address lasts only as long as the checkout that it was typed in. */
function addressInHand(scene: Scene): AddressDraft | null {
  const { address } = scene.state.checkout;
  return isCheckingOut(scene) || written(address) !== null ? address : null;
}

async function startingPoint(inHand: AddressDraft | null, call: CallTool): Promise<AddressDraft> {
  if (inHand) return inHand;
  const known = (await call("read_known_addresses", null)).value;
  return known.past[0]?.address ?? known.address;
}

/** A whole address typed halfway through a form's questions keeps the answers given so far. */
function answersSoFar({ state: { question } }: Scene): AddressDraft {
  const { name, email, country } = question?.fill?.command.type === "fill_form" ? question.fill.command.values : {};
  return Object.fromEntries(Object.entries({ name, email, country }).filter(([, value]) => value));
}

export const giveAddress: CommandFlow<"give_address"> = async ({ address: typed, fromForm, missing }, scene, call) => {
  const change = fromForm ? null : orderChangeInHand(scene);
  const inHand = typed.line1 ? addressInHand(scene) : scene.state.checkout.address;
  const known = fromForm ? {} : change ? (change.address ?? {}) : await startingPoint(inHand, call);
  const given = { ...(!fromForm && answersSoFar(scene)), ...typed, ...placeMissing(known, missing) };
  const address = mergeAddress(known, given);
  if (change) return { next: [{ ...change, address }] };
  if (scene.flags.atStore)
    return orderInMind(scene) ? { next: [{ type: "change_address", address: given }] } : leaveToCheckout(call);

  // The name on a parcel to a new place may be a friend's. Corrected by itself, it is taken for the buyer's own.
  const namesBuyer = address.line1 === inHand?.line1 && address.name !== inHand?.name;
  const writes = [write("remember_address", { address, namesBuyer })];
  const patches = switchTo(address, scene);
  // Just after an order, with nothing else in the cart, a typed address is meant for that order.
  if (!fromForm && (await call("list_cart_lines", null)).value.length === 0)
    return orderInMind(scene)
      ? { next: [{ type: "change_address", address: given }] }
      : { say: [addressNoted()], patches, writes, outcome: "aside" };
  const step: Step = { patches, writes, next: [{ type: "checkout" }] };
  return written(address) === null ? { ...step, failure: "invalid_input" } : step;
};

export const editAddress: CommandFlow<"edit_address"> = async (_, scene, call) => {
  if (scene.flags.atStore) return leaveToCheckout(call);
  if ((await call("list_cart_lines", null)).value.length === 0) return { next: [{ type: "checkout" }] };
  const address = await startingPoint(addressInHand(scene), call);
  return { say: [askForAddress({ address, errors: {} })], goals: checkoutAt("address") };
};

export const useOtherAddress: CommandFlow<"use_other_address"> = async (_, scene, call) => {
  const change = orderChangeInHand(scene);
  if (change) return { next: [{ ...change, address: undefined }] };
  if (scene.flags.atStore) return leaveToCheckout(call);
  const { address, previousAddress } = scene.state.checkout;
  const { past } = (await call("read_known_addresses", null)).value;
  const current = written(address ?? past[0]?.address ?? null);
  const other = [previousAddress, ...past.map((each) => each.address)].find(
    (each) => each && written(each) !== current,
  );
  if (!other) return { say: [noOtherAddress()], next: [{ type: "edit_address" }] };
  return { patches: switchTo(other, scene), next: [{ type: "checkout" }] };
};
