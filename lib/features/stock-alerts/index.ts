import type { Declaration } from "@/lib/engine/feature";
import { itemOf } from "@/lib/features/discovery";
import type { Reader, Reads } from "@/lib/understanding/choose/heard";
import { COMMANDS } from "./commands";
import { emailAlerts } from "./email";
import { TOOLS, WRITES } from "./tools";
import { stopWatching, tellOfStock, watchStock } from "./watch";

const names = { commands: COMMANDS, tools: TOOLS, writes: WRITES };

const readWatch: Reader = (heard) => {
  const { product, options } = itemOf(heard);
  return { type: "watch_stock", product, options, email: heard.email };
};

export const stockAlerts: Declaration<typeof names> & Reads = {
  ...names,
  readers: { watch_stock: readWatch },
  flows: { watch_stock: watchStock, stop_watching_stock: stopWatching, email_stock_alerts: emailAlerts },
  signals: { back_in_stock: tellOfStock },
};
