import { defaultLabelId } from "@/lib/core/messages/labels";
import { paymentSetting, returnsSetting, shippingSetting, taxSetting } from "@/lib/core/settings/orders";
import { shopSetting } from "@/lib/core/settings/shop";
import type { Ctx } from "@/lib/platform/context";
import { readFreshSettings } from "@/lib/platform/settings/read";

export type Label = { text: string; about: string; mostCharacters: number };

/** The texts of the settings that buyers read through `shopLabel`, each once. One that is still its default is a message. */
export async function readLabels(ctx: Ctx): Promise<Label[]> {
  const wanted = [shopSetting, shippingSetting, taxSetting, paymentSetting, returnsSetting] as const;
  const [shop, { methods }, tax, payment, returns] = await readFreshSettings(ctx, ...wanted);
  const label = (text: string, about: string, mostCharacters: number): Label => ({ text, about, mostCharacters });
  return [
    label(shop.name, "Shop name", 80),
    label(shop.greeting, "Greeting", 450),
    ...methods.flatMap(({ name, estimate }) => [
      label(name, "Shipping method", 60),
      label(estimate, `Delivery estimate of ${name}`, 90),
    ]),
    label(tax.label, "Name of the tax", 45),
    label(payment.transferInstructions, "Bank transfer instructions", 750),
    label(returns.instructions, "Return instructions", 900),
    label(returns.returnAddress, "Return address", 450),
  ].filter(({ text }, at, all) => text && !defaultLabelId(text) && all.findIndex((each) => each.text === text) === at);
}
