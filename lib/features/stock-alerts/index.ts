import { z } from "zod";
import { typedSchema } from "@/lib/core/vocabulary/command";
import type { Declaration } from "@/lib/engine/feature";
import { ITEM, itemOf, OPTIONS, PRODUCT } from "@/lib/features/discovery";
import type { Reader, Reads } from "@/lib/understanding/choose/heard";
import { typed } from "@/lib/understanding/model/arguments";
import { offer } from "@/lib/understanding/model/offer";
import { emailAlerts } from "./email";
import { TOOLS, WRITES } from "./tools";
import { stopWatching, tellOfStock, watchStock } from "./watch";

const COMMANDS = [
  z.object({
    type: z.literal("watch_stock"),
    product: ITEM.product,
    options: ITEM.options.optional(),
    email: typedSchema,
  }),
  z.object({ type: z.literal("stop_watching_stock"), variantId: z.string().max(200) }),
  /** With no email it asks for one. With a code, the email is the one that the code went to. */
  z.object({ type: z.literal("email_stock_alerts"), email: typedSchema, code: typedSchema }),
] as const;

const names = { commands: COMMANDS, tools: TOOLS, writes: WRITES };

const readWatch: Reader = (heard) => {
  const { product, options } = itemOf(heard);
  return { type: "watch_stock", product, options, email: heard.email };
};

export const stockAlerts: Declaration<typeof names> & Reads = {
  ...names,
  area: "Stock alerts",
  offers: {
    watch_stock: offer(
      "Asks when a sold-out product will be back, or to be told when it is",
      { product: PRODUCT, option: OPTIONS, email: typed("where to tell them") },
      ({ product = {}, option, email }) => ({ type: "watch_stock", product, options: option, email }),
    ),
  },
  readers: { watch_stock: readWatch },
  flows: { watch_stock: watchStock, stop_watching_stock: stopWatching, email_stock_alerts: emailAlerts },
  traits: { confidential: ["email_stock_alerts"] },
  signals: { back_in_stock: tellOfStock },
};
