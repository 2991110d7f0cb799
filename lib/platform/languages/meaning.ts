import { catalogLanguageSetting } from "@/lib/core/settings/shop";
import { listOf } from "@/lib/core/text";
import type { Ctx } from "@/lib/platform/context";
import { encoderKnows } from "@/lib/platform/models/encoder";
import { readSetting } from "@/lib/platform/settings/read";
import { shopLanguages } from "./locale";

const NAMES = new Intl.DisplayNames("en", { type: "language" });

/** Tells an operator which of the shop's languages the encoder is not used for. Null if there is none. */
export async function languagesWithoutMeaning(ctx: Ctx): Promise<string | null> {
  const [languages, catalog] = await Promise.all([shopLanguages(ctx), readSetting(ctx, catalogLanguageSetting)]);
  const unserved = languages.filter(({ code }) => !encoderKnows(ctx, code, catalog.language));
  if (unserved.length === 0) return null;
  const why = encoderKnows(ctx, catalog.language)
    ? "which the encoder does not know"
    : `since the encoder does not know the catalogue's ${NAMES.of(catalog.language)}`;
  const names = listOf(unserved.map(({ code }) => NAMES.of(code) ?? code));
  return `No search by meaning in ${names}, ${why}. ENCODER_MODEL and ENCODER_LANGUAGES name one that does.`;
}
