import type { Command, CommandOf } from "@/lib/core/vocabulary/command";
import type { IntentName } from "@/lib/core/vocabulary/intents";

/** What a short id in the prompt stands for. */
export type Referent =
  | { kind: "product"; productId: string; title: string }
  | { kind: "cart line"; productId: string; variantId: string; title: string }
  | { kind: "order item"; lineId: string; orderNumber: string }
  | { kind: "choice"; label: string };

/** All that an answer is checked against. */
export type Given = {
  /** As the buyer typed it. */
  message: string;
  ids: ReadonlyMap<string, Referent>;
  orderNumbers: readonly string[];
  /** Those of the cart's lines and the orders' items. */
  quantities: readonly number[];
  pricesMinor: readonly number[];
  currency: string;
  /** The values of the listed products' options. */
  options: readonly string[];
  /** What the open question waits for, if anything. */
  expects?: string;
};

/** The model named something that it was not given. Its whole answer is then dropped. */
export class Ungrounded extends Error {
  override name = "Ungrounded";
}

/** `takes` describes it in the prompt. `read` gets every value given under its name, and may throw `Ungrounded`. */
export type Argument<Value = unknown> = { takes: string; read(values: string[], given: Given): Value };

export type Values<Takes extends Record<string, Argument>> = { [Name in keyof Takes]: ReturnType<Takes[Name]["read"]> };

export type Offer<Made = Command> = {
  does: string;
  takes: Record<string, Argument>;
  /** For the record, where it is not the command's own name. */
  intent?: IntentName;
  make(values: never, given: Given): Made;
};

/** A command with no offer, and a field that no `make` fills, is out of a model's reach. */
export type Offers = { [Type in Command["type"]]?: Offer<CommandOf<Type>> };

export function offer<Takes extends Record<string, Argument>, Made extends Command>(
  does: string,
  takes: Takes,
  make: (values: Values<Takes>, given: Given) => Made,
  intent?: IntentName,
): Offer<Made> {
  return { does, takes, make, intent };
}

/** For a command that has no arguments. */
export function plainOffer<Type extends string>(type: Type, does: string, intent?: IntentName): Offer<{ type: Type }> {
  return { does, intent, takes: {}, make: () => ({ type }) };
}
