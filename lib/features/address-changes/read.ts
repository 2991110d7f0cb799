import { callsOff, type Heard, isPursuing, oneMatter, type Read, type Reads } from "@/lib/understanding/choose/heard";
import { says } from "@/lib/understanding/link/words";
import { WORDS as GENERAL } from "@/lib/understanding/words";
import { WORDS } from "./words";

/** An address with no order spoken of is the checkout's. */
function readChange(heard: Heard): Read {
  const { orderNumber, address, words, topic } = heard;
  const namesAnOrder = says(words, GENERAL.order) && !isPursuing(heard, "checkout");
  const isAboutAnOrder =
    orderNumber !== undefined || (topic === "" && (namesAnOrder || isPursuing(heard, "address_change")));
  return isAboutAnOrder ? { type: "change_address", orderNumber, address: address ?? undefined } : null;
}

export const READS: Reads = {
  readers: { change_address: readChange, deny: callsOff("address_change", WORDS.toChange) },
  continues: (earlier, later) =>
    oneMatter("change_address")(earlier, later) && [earlier, later].some(({ labels }) => labels[0]?.topic === ""),
};
