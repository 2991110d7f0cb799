import { ENGLISH, type Language } from "@/lib/core/languages/speech";
import { speltOut } from "@/lib/core/text";
import { dictionaryOf } from "@/lib/platform/languages/dictionary";
import { isListedName, lexicon } from "./lexicon";
import type { ShopWords, Token } from "./tokens";
import { isDerivedIn, isPlainIn, isPublicIn, languagesOf, withCountedDictionary } from "./vocabulary";
import { inAny, WORDS } from "./words";

export type Word = Token & {
  capital: boolean;
  number: boolean;
  opensSentence: boolean;
  /** The shop's own word, or a public one. */
  harmless: boolean;
  common: boolean;
  /** A word of one of the passage's languages. */
  known: boolean;
  /** A counted dictionary has it, as it has most towns. */
  counted: boolean;
  /** It belongs to a sentence, and never to a name. */
  stop: boolean;
  /** Its capital tells nothing, as every noun of its language has one. */
  noun: boolean;
  listedName: boolean;
  /** Listed as a name where one of the passage's languages is spoken. */
  localName: boolean;
  /** A name wherever it stands, and in whatever case. */
  sureName: boolean;
};

export type Passage = {
  words: Word[];
  /** What shows that something is personal is looked for in all of the shop's languages. */
  all: readonly Language[];
  /** What shows that something is harmless counts only in those that the passage may be written in. */
  spoken: readonly Language[];
};

/** One word may be a slip, or a word of both. */
const LEAD = 2;

/** A language is ruled out by one that has all of its telltale words in the text, and more. English comes first. */
function spokenIn(keys: string[], languages: Language[]): Language[] {
  if (languages.length === 1) return languages;
  const distinct = [...new Set(keys)];
  const told = languages.map((language) => distinct.filter((key) => WORDS.telltales.has(key, language)));
  // Counted dictionaries have many English names among their words, and would spare them.
  const [english = [], ...others] = told;
  if (others.every(({ length }) => length < english.length)) return [ENGLISH];
  return languages.filter((_, at) => {
    const own = told[at] ?? [];
    return !told.some((other) => other.length >= own.length + LEAD && own.every((key) => other.includes(key)));
  });
}

/** What is left of "don't" and its like once the apostrophe has split it. */
function isContracted(token: Token, next: Token | undefined, languages: Language[]): boolean {
  return next !== undefined && inAny(WORDS.contractions, `${token.key} ${next.key}`, languages);
}

type Placed = Token & Pick<Word, "capital" | "opensSentence">;
type Counted = Pick<Word, "common" | "known" | "counted" | "localName" | "sureName"> & { couldBeName: boolean };

const NOT_COUNTED: Counted = {
  common: false,
  known: false,
  counted: false,
  localName: false,
  sureName: false,
  couldBeName: true,
};

const capitalisesNouns = (language: Language): boolean => WORDS.traits.has("capitalnouns", language);

/** "Einen Kessel", "den kleinen Kessel", "2 Kessel". */
function followsArticle(tokens: Placed[], index: number, languages: Language[]): boolean {
  const [earlier, previous] = [tokens[index - 2], tokens[index - 1]];
  if (!previous || tokens[index]?.gap !== " " || languages.length === 0) return false;
  if (/^\d{1,2}$/.test(previous.key) || inAny(WORDS.determiners, previous.key, languages)) return true;
  const isAdjective = !previous.capital && !inAny(WORDS.stopWords, previous.key, languages);
  return isAdjective && inAny(WORDS.determiners, earlier?.key, languages);
}

/** What counted dictionaries say of a word. Where they have it both as a word and as a name, its place decides. */
function countedAs(tokens: Placed[], index: number, languages: Language[]): Counted {
  const token = tokens[index];
  if (!token || languages.length === 0) return NOT_COUNTED;
  const { key, text, capital, opensSentence } = token;
  const isInLists = languages.some((language) => dictionaryOf(language).names.has(key));
  if (languages.some((language) => isPlainIn(key, language)))
    return {
      common: true,
      known: true,
      counted: true,
      localName: isInLists && capital,
      sureName: false,
      couldBeName: false,
    };

  const having = languages.filter((language) => dictionaryOf(language).words.has(key));
  const common = having.some((language) => dictionaryOf(language).common.has(key));
  const sureName = inAny(WORDS.names, key, [ENGLISH, ...languages]) && !lexicon().common.has(key);
  const localName = sureName || isInLists;
  const nounsIn = having.filter(capitalisesNouns);
  const standsOut = capital && !opensSentence && text !== text.toUpperCase() && nounsIn.length === 0;
  const opensAlone = opensSentence && !tokens[index + 1]?.capital;
  const isName =
    sureName || (localName && (common ? standsOut : !opensAlone && !followsArticle(tokens, index, nounsIn)));
  const isNoun = capital && followsArticle(tokens, index, languages.filter(capitalisesNouns));
  const isWord =
    having.length > 0 ||
    (!localName && !isListedName(key) && (isNoun || languages.some((each) => isDerivedIn(key, each))));
  return {
    common: common && !isName,
    known: isWord && !isName,
    counted: having.length > 0,
    localName,
    sureName,
    couldBeName: localName || !common || standsOut,
  };
}

export function passageOf(tokens: Token[], shopWords: ShopWords): Passage {
  const placed = tokens.map(({ key, text, gap, start, end }, index) => ({
    key: speltOut(key),
    text,
    gap,
    start,
    end,
    capital: /^\p{Lu}/u.test(text),
    opensSentence: index === 0 || /[.!?¿¡:\n"“•]/.test(gap),
  }));
  const all = languagesOf(shopWords);
  const spoken = spokenIn(
    placed.map(({ key }) => key),
    all,
  );
  const counting = withCountedDictionary(spoken);
  const capitalising = spoken.filter(capitalisesNouns);
  const base = lexicon();

  const words = placed.map((token, index): Word => {
    const { key, text, gap, start, end, capital, opensSentence } = token;
    const folded = tokens[index]?.key ?? key;
    const found = countedAs(placed, index, counting);
    const common = base.common.has(key) || isContracted(token, placed[index + 1], all);
    const inLexicon = common || (base.english.has(key) && !found.sureName);
    const known = inLexicon || found.known;
    const isPublic = !found.sureName && (base.public.has(key) || counting.some((each) => isPublicIn(key, each)));
    // A borrowed word is capitalised like the language's own, unless it may be in its own language here.
    const isNounIn = (language: Language): boolean =>
      dictionaryOf(language).words.has(key) ||
      (inLexicon ? counting.length === spoken.length : !found.counted || isPlainIn(key, language));
    return {
      key,
      text,
      gap,
      start,
      end,
      capital,
      opensSentence,
      number: /^\d/.test(key),
      harmless: shopWords.has(folded) || shopWords.has(folded.replace(/s$/, "")) || isPublic,
      common: common || found.common,
      known,
      counted: found.counted,
      stop: inAny(WORDS.stopWords, key, spoken),
      noun: capital && known && capitalising.some(isNounIn),
      listedName: found.couldBeName ? found.localName || isListedName(key) : inLexicon && isListedName(key),
      localName: found.localName,
      sureName: found.sureName,
    };
  });
  return { words, all, spoken };
}

/** The keys of the few words before this one, which is what a cue is matched against. */
export function wordsBefore(tokens: readonly Token[], index: number): string {
  const before = tokens.slice(Math.max(0, index - 5), index);
  return speltOut(before.map(({ key }) => key).join(" "));
}
