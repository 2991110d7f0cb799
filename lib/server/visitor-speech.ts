import { ENGLISH, IN_ENGLISH, type Speech } from "@/lib/core/languages/speech";
import { shopSetting } from "@/lib/core/settings/shop";
import type { Ctx } from "@/lib/platform/context";
import { findLanguage } from "@/lib/platform/languages/languages";
import { languagesAmong, localeAmong } from "@/lib/platform/languages/locale";
import { speechFor } from "@/lib/platform/languages/speaking";
import { readLastKnownSetting } from "@/lib/platform/settings/read";

/** The tags in Accept-Language, the most wanted first. */
function acceptedLocales(headers: Headers): string[] {
  return (headers.get("accept-language") ?? "")
    .split(",")
    .map((entry) => {
      const [tag = "", weight = "1"] = entry.split(/;\s*q=/i);
      return { tag: tag.trim(), weight: Number(weight) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ tag }) => tag);
}

/**
 * For a page or the widget's launcher: in `named` if the shop serves that, or else in the first of the browser's
 * languages that it does. They must load while the database is away, and then do without the owner's wordings.
 */
export async function visitorSpeech(ctx: Ctx, headers: Headers, named?: string | null): Promise<Speech> {
  const served = languagesAmong((await readLastKnownSetting(ctx, shopSetting)).languages);
  const isServed = (tag: string): boolean =>
    served.some(({ code }) => code === findLanguage(tag.replaceAll("_", "-"))?.code);
  const locale = localeAmong(served, [named ?? "", ...acceptedLocales(headers)].find(isServed));
  try {
    return await speechFor(ctx, locale);
  } catch (error) {
    ctx.log.warn({ error, locale }, "Going on without the owner's wordings");
    return { ...IN_ENGLISH, language: findLanguage(locale) ?? ENGLISH, locale };
  }
}
