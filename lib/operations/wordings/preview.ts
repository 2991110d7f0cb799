import type { MessageAddress, WordingPreview } from "@/lib/core/contracts/wordings";
import { speech } from "@/lib/core/languages/speech";
import { shopLabel } from "@/lib/core/messages/labels";
import { samplesOf } from "@/lib/core/messages/samples";
import { everyPart, partsOf } from "@/lib/core/messages/syntax";
import { formatMoney } from "@/lib/core/money";
import { ok, type Result } from "@/lib/core/result";
import { shopSetting } from "@/lib/core/settings/shop";
import { LABELS } from "@/lib/core/vocabulary/wordings";
import type { Ctx } from "@/lib/platform/context";
import { speaking, speechFor } from "@/lib/platform/languages/speaking";
import { readSetting } from "@/lib/platform/settings/read";
import { findMessage } from "./messages";

/** For the names that mean the same wherever they are used. */
async function readExamples(ctx: Ctx): Promise<Map<string, string>> {
  const { name, currency } = await readSetting(ctx, shopSetting);
  const money = formatMoney(2400, currency);
  return new Map(
    Object.entries({
      ...{ amount: money, price: money, total: money, currency, shop: shopLabel(name) },
      ...{ number: "1042", orderNumber: "1042", title: "Linen apron", email: "sam@example.com" },
      ...{ quantity: "2", count: "2", stock: "3" },
    }),
  );
}

function valuesOf(original: string, locale: string): WordingPreview["values"] {
  const all = everyPart(partsOf(original, locale));
  return [...new Set(all.map(({ name }) => name))].map((name) => {
    const parts = all.filter((part) => part.name === name);
    return {
      name,
      uses: [...new Set(parts.map(({ use }) => use))],
      branches: [...new Set(parts.flatMap((part) => ("branches" in part ? [...part.branches.keys()] : [])))],
    };
  });
}

export async function previewWording(
  ctx: Ctx,
  { text, ...address }: MessageAddress & { text: string },
): Promise<Result<WordingPreview>> {
  const found = await findMessage(ctx, address);
  if (!found.ok) return found;
  const { original } = found.value.message;
  const fault = found.value.faultOf(text) ?? null;
  if (original === null) return ok({ values: [], samples: [], fault });
  if (address.folder === LABELS)
    return ok({ values: [], samples: [{ when: "", original, text: fault ? null : text }], fault });
  return speaking(await speechFor(ctx, address.language), async () => {
    const { locale } = speech();
    const samples = samplesOf(fault ? [original] : [original, text], locale, await readExamples(ctx))
      .map(({ when, say }) => ({ when, original: say(original), text: fault ? null : say(text) }))
      .filter(
        (one, at, all) => all.findIndex((each) => each.original === one.original && each.text === one.text) === at,
      );
    return ok({ values: valuesOf(original, locale), samples, fault });
  });
}
