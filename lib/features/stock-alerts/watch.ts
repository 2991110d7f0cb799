import type { Command } from "@/lib/core/vocabulary/command";
import { within } from "@/lib/engine/fact";
import { type CommandFlow, joinSteps, type SignalFlow, write } from "@/lib/engine/flow";
import { isStep, readChoice, resolveProduct, select, unsettled } from "@/lib/features/discovery";
import { proveAddress } from "./email";
import { backInStock, tooManyWatches, watching, watchStopped } from "./replies";

export const watchStock: CommandFlow<"watch_stock"> = async (command, scene, call) => {
  const again = (productId: string, options: string[]): Command => ({ ...command, product: { productId }, options });
  const found = await resolveProduct({ ...command, again }, scene, call);
  if ("step" in found) return found.step;
  const { productId, options } = found;
  const withOptions = (chosen: string[]): Command => again(productId, chosen);
  // What is remembered of earlier choices steers towards what is in stock.
  const choice = await readChoice(productId, options, scene, call, { remembering: false });
  if (isStep(choice)) return choice;
  if (choice.value.outcome === "not_made") return unsettled(choice, withOptions, scene);

  const wanted = await call("choose_variant_to_watch", { productId, options });
  if (!wanted.value)
    return { next: [{ type: "product_question", product: { productId }, options, aspect: "stock", question: "" }] };
  if (wanted.value.outcome !== "chosen") return unsettled(within(wanted, wanted.value), withOptions, scene);

  const variant = within(wanted, wanted.value);
  const { variantId } = wanted.value;
  const own = await call("list_stock_watches", null);
  const { watches, email, isFull } = own.value;
  if (isFull && !watches.some((each) => each.variantId === variantId))
    return { say: [tooManyWatches({ variant, own })], failure: "limit_reached" };
  const step = {
    say: [watching({ variant, own })],
    writes: [write("add_stock_watch", { variantId, email })],
    patches: [select(wanted.value, scene)],
  };
  const given = command.email;
  return given && given.toLowerCase() !== email ? joinSteps(step, await proveAddress(given, call)) : step;
};

export const stopWatching: CommandFlow<"stop_watching_stock"> = async ({ variantId }, _, call) => ({
  say: [watchStopped({ own: await call("list_stock_watches", null) }, variantId)],
  writes: [write("remove_stock_watch", { variantId })],
  outcome: "aside",
});

export const tellOfStock: SignalFlow<"back_in_stock"> = async ({ variantId }, _, call) => {
  const read = await call("read_stock_news", { variantId });
  return read.value ? { say: [backInStock({ variant: within(read, read.value) })] } : {};
};
