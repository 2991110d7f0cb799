import type { Page, QueryOf } from "@/lib/core/contracts/contract";
import type { listWordingsContract, MessageAddress, WordedMessage } from "@/lib/core/contracts/wordings";
import type { Language } from "@/lib/core/languages/speech";
import { wordingKey } from "@/lib/core/messages/catalog";
import { lengthMismatch } from "@/lib/core/messages/mismatch";
import { ok, type Result, refuse } from "@/lib/core/result";
import { shopSetting } from "@/lib/core/settings/shop";
import { fold } from "@/lib/core/text";
import { AREAS, LABELS } from "@/lib/core/vocabulary/wordings";
import type { Ctx } from "@/lib/platform/context";
import { languagesAmong } from "@/lib/platform/languages/locale";
import { englishMessages, originalOf } from "@/lib/platform/languages/originals";
import { faultIn, latestWordings } from "@/lib/platform/languages/wordings";
import { readFreshSetting } from "@/lib/platform/settings/read";
import { areaOf } from "./areas";
import { readLabels } from "./labels";

/** A message or a label as it now stands, with the rule that a new wording of it must pass. */
export type Rewordable = { message: WordedMessage; faultOf(text: string): ReturnType<typeof faultIn> };

const FORMER_LABEL = "No longer in your settings. Orders placed with it still show it";

async function servedLanguage(ctx: Ctx, code?: string): Promise<Result<Language>> {
  const served = languagesAmong((await readFreshSetting(ctx, shopSetting)).languages);
  const language = code ? served.find((each) => each.code === code) : served[0];
  return language
    ? ok(language)
    : refuse("invalid", "language_not_served", `“${code}” is not one of the shop's languages.`);
}

/** Also those that are gone but were once reworded, so that nothing stored is out of the owner's sight. */
async function readAll(ctx: Ctx, language: Language): Promise<Rewordable[]> {
  const [labels, latest] = await Promise.all([readLabels(ctx), latestWordings(ctx)]);
  const rows = latest.filter((row) => row.language === language.code);
  const stored = new Map(rows.map((row) => [wordingKey(row), row]));
  const addresses = [
    ...labels.map(({ text }) => ({ folder: LABELS, id: text })),
    ...[...englishMessages()].flatMap(([folder, messages]) => [...messages.keys()].map((id) => ({ folder, id }))),
    ...rows.filter(({ text }) => text !== null),
  ].map(({ folder, id }) => ({ language: language.code, folder, id }));

  return [...new Map(addresses.map((address) => [wordingKey(address), address]))].map(([key, address]) => {
    const { folder, id } = address;
    const isLabel = folder === LABELS;
    const label = isLabel ? labels.find(({ text }) => text === id) : undefined;
    const { text = null, version = 0 } = stored.get(key) ?? {};
    return {
      message: {
        ...{ ...address, text, version, area: areaOf(folder) },
        about: isLabel ? (label?.about ?? FORMER_LABEL) : null,
        original: isLabel ? id : (originalOf(language, folder, id) ?? null),
        ignored: (text !== null && faultIn({ ...address, text })?.message) || null,
      },
      faultOf: (wanted) =>
        label ? lengthMismatch(wanted, label.mostCharacters) : faultIn({ ...address, text: wanted }),
    };
  });
}

export async function findMessage(
  ctx: Ctx,
  { language: code, folder, id }: MessageAddress,
): Promise<Result<Rewordable>> {
  const language = await servedLanguage(ctx, code);
  if (!language.ok) return language;
  const found = (await readAll(ctx, language.value)).find(
    ({ message }) => message.folder === folder && message.id === id,
  );
  return found ? ok(found) : refuse("not_found", "message_not_found", "There is no such message or label.");
}

/** Owners search by what they have seen in a chat, so its words may come in any order and its apostrophes in any shape. */
function hasWords({ folder, id, about, original, text }: WordedMessage, words: string[]): boolean {
  const searched = fold([id, about, original, text, englishMessages().get(folder)?.get(id)].join("\n"));
  return words.every((word) => searched.includes(word));
}

export async function listMessages(
  ctx: Ctx,
  { language: code, search = "", area, only, cursor = 0, limit }: QueryOf<typeof listWordingsContract>,
): Promise<Result<Page<WordedMessage>>> {
  const language = await servedLanguage(ctx, code);
  if (!language.ok) return language;
  const words = fold(search).match(/[\p{L}\p{N}]+/gu) ?? [fold(search).trim()];
  const found = (await readAll(ctx, language.value))
    .map(({ message }) => message)
    .filter((message) => !only || (only === "changed" ? message.text : message.ignored) !== null)
    .filter((message) => (!area || message.area === area) && (!search || hasWords(message, words)))
    .sort((one, other) => AREAS.indexOf(areaOf(one.folder)) - AREAS.indexOf(areaOf(other.folder)));
  const end = cursor + limit;
  return ok({ items: found.slice(cursor, end), next: found.length > end ? String(end) : null });
}
