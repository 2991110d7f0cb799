import { type Language, saidIn, speech } from "@/lib/core/languages/speech";
import { listOf } from "@/lib/core/text";
import { BROWSE, choice, TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { buttons, phrase } from "@/lib/engine/template";
import { t } from "./messages";

function nameOf({ code, grammar }: Language): string {
  return new Intl.DisplayNames(speech().locale, { type: "language", fallback: "none" }).of(code) ?? grammar.name;
}

export const switched = phrase("language.switched", 1, (offered: Choice[]) => ({
  text: t("language.switched", { language: nameOf(speech().language) }),
  surfaces: [buttons(...offered)],
}));

/** Where there are messages in the buyer's language, though the shop does not serve it, they are told in that too. */
export const notServed = phrase(
  "language.not_served",
  1,
  ({ served, theirs }: { served: Language[]; theirs?: Language }) => {
    const say = (): string => t("language.not_served", { languages: listOf(served.map(nameOf), "or") });
    const texts = [say(), ...(theirs ? [saidIn({ language: theirs, locale: theirs.grammar.locale }, say)] : [])];
    const languages = served.map(({ code, grammar }) => choice(grammar.name, { type: "set_language", language: code }));
    return {
      text: [...new Set(texts)].join("\n\n"),
      surfaces: [buttons(...(served.length > 1 ? languages : []), BROWSE, TALK_TO_A_PERSON)],
    };
  },
);
