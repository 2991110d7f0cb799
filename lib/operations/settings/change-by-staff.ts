import { z } from "zod";
import { indexInItsLanguage } from "@/lib/commerce/catalog/write-changes";
import { changeShop } from "@/lib/commerce/currency/change-currency";
import { conflictsIn, differencesIn, EXPECTED, refuseConflicts } from "@/lib/core/edits";
import { PLAIN_WORDS, refuseMistakes } from "@/lib/core/plain-words";
import { type Refusal, type Result, refuse } from "@/lib/core/result";
import type { Setting, ValueOf } from "@/lib/core/settings/setting";
import { shopSetting } from "@/lib/core/settings/shop";
import { storeSetting } from "@/lib/core/settings/store";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { STORE_NAMES } from "@/lib/core/vocabulary/stores";
import { audit } from "@/lib/identity/audit";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { allLanguages } from "@/lib/platform/languages/languages";
import { changeSetting, lockSetting } from "@/lib/platform/settings/change";
import { readFreshSettings } from "@/lib/platform/settings/read";

const expectedSchema = z.object(EXPECTED);

async function refuseStoreCurrency(ctx: Ctx, wanted: unknown): Promise<Refusal | null> {
  const [{ connection }, { currency }] = await readFreshSettings(ctx, storeSetting, shopSetting);
  if (!connection || wanted === undefined || wanted === currency) return null;
  const detail = `The currency comes from ${STORE_NAMES[connection.kind]}. Change it there.`;
  return { ...refuse("conflict", "store_connected", detail), errors: [{ pointer: "#/currency", detail }] };
}

function refuseUnknownLanguage(wanted: unknown): Refusal | null {
  const known = allLanguages().map(({ code }) => code);
  const unknown = shopSetting.schema.shape.languages.safeParse(wanted).data?.find((code) => !known.includes(code));
  if (!unknown) return null;
  const detail = `There are no files for the language "${unknown}". Choose among ${known.join(", ")}.`;
  return { ...refuse("invalid", "invalid_setting", detail), errors: [{ pointer: "#/languages", detail }] };
}

export async function changeSettingByStaff(
  app: Ctx,
  staff: Staff,
  setting: Setting,
  { expected, ...fields }: Record<string, unknown>,
): Promise<Result<ValueOf<Setting>>> {
  const seen = expectedSchema.safeParse({ expected }, PLAIN_WORDS);
  if (!seen.success) return refuseMistakes("invalid_setting", seen.error);
  return transact(app, async (tx) => {
    const before = await lockSetting(tx, setting);
    const conflict = refuseConflicts(conflictsIn(before, fields, seen.data.expected));
    if (conflict) return conflict;
    const fixed =
      setting === shopSetting &&
      (refuseUnknownLanguage(fields.languages) ?? (await refuseStoreCurrency(tx, fields.currency)));
    if (fixed) return fixed;
    const changed = await (setting === shopSetting ? changeShop(tx, fields) : changeSetting(tx, setting, fields));
    if (!changed.ok) return changed;
    if (setting === shopSetting && fields.languages) await indexInItsLanguage(tx);
    const changes = differencesIn(before, changed.value);
    await audit(tx, staff, "settings.change", setting.key, { fields: Object.keys(fields), changes });
    return changed;
  });
}
