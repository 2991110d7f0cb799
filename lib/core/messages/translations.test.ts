import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ENGLISH } from "@/lib/core/languages/speech";
import { compileWordList } from "@/lib/core/languages/word-lists";
import { allLanguages } from "@/lib/platform/languages/languages";
import { mismatchOf } from "./mismatch";
import { everyPart, partsOf } from "./syntax";

const files = readdirSync("lib", { recursive: true, encoding: "utf8" }).map((name) => join("lib", name));
const foldersLike = (shape) => files.filter((file) => shape.test(file)).map(dirname);

function read(folder, code) {
  const file = join(folder, `${code}.json`);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : null;
}

function selectBranches(message, locale) {
  return everyPart(partsOf(message, locale)).flatMap(({ use, name, branches }) =>
    use === "select" ? [...branches.keys()].map((key) => `“${key}” branch for {${name}}`) : [],
  );
}

/** An owner may add a branch. In a translation, one that the original lacks is a code misspelt or translated. */
function messageFault(original, translated, locale) {
  const mismatch = mismatchOf(original, translated, locale);
  if (mismatch) return mismatch.message;
  const known = selectBranches(original, locale);
  const added = selectBranches(translated, locale).find((branch) => !known.includes(branch));
  return added && `The original has no ${added}.`;
}

function wordListFault(_original, entry) {
  try {
    const { words } = compileWordList(entry);
    // It would be read as a list of words, and match nothing.
    return words.length > 0 && entry.startsWith("/") ? "Its pattern has no closing slash." : undefined;
  } catch (error) {
    return error.message;
  }
}

function faultsIn(english, translated, faultOf, locale) {
  if (!translated) return ["The file is missing."];
  return Object.keys({ ...english, ...translated }).flatMap((id) => {
    if (!(id in translated)) return `${id}: It is missing.`;
    if (!(id in english)) return `${id}: English has no such id.`;
    const fault = typeof translated[id] === "string" ? faultOf(english[id], translated[id], locale) : "It is not text.";
    return fault ? `${id}: ${fault}` : [];
  });
}

const FOLDERS = [
  ...foldersLike(/\/messages\/([\w-]+\/)?en\.json$/).map((folder) => [folder, messageFault]),
  ...foldersLike(/\bwords\/en\.json$/).map((folder) => [folder, wordListFault]),
];

describe.each(allLanguages().map(({ code, grammar }) => [code, grammar]))("%s", (code, grammar) => {
  test.each(FOLDERS)("%s has what English has", (folder, faultOf) => {
    expect(faultsIn(read(folder, ENGLISH.code), read(folder, code), faultOf, grammar.locale)).toEqual([]);
  });

  test("its grammar has the fields of English's", () => {
    expect(Object.keys(grammar).sort()).toEqual(Object.keys(ENGLISH.grammar).sort());
  });
});

test("no file is in a language that has no grammar", () => {
  const known = allLanguages().map(({ code }) => `${code}.json`);
  const unknown = FOLDERS.flatMap(([folder]) =>
    readdirSync(folder).flatMap((name) => (name.endsWith(".json") && !known.includes(name) ? join(folder, name) : [])),
  );
  expect(unknown).toEqual([]);
});

describe("the check itself", () => {
  const english = {
    sent: "{way, select, post {Posted} other {Sent}} to {name}: {count, plural, one {# box} other {# boxes}}",
  };
  const french =
    "{way, select, post {Posté} other {Envoyé}} à {name} : {count, plural, one {# colis} many {# de colis} other {# colis}}";
  const changed = (from, to) => ({ sent: french.replace(from, to) });

  test("passes a translation with plural forms of its own", () => {
    expect(faultsIn(english, { sent: french }, messageFault, "fr")).toEqual([]);
  });

  test.each([
    ["a missing file", null, "The file is missing"],
    ["a missing id", {}, "sent: It is missing"],
    ["an extra id", { sent: french, lost: "Perdu" }, "lost: English has no such id"],
    ["an empty message", { sent: "" }, "It is empty"],
    ["invalid ICU", changed("{name}", "{name"), "syntax is broken"],
    ["an apostrophe that swallows a value", changed("à {name}", "à l'{name}'"), "apostrophe"],
    ["a dropped value", changed(" à {name}", ""), "leaves out {name}"],
    ["a translated value", changed("{name}", "{nom}"), "no value {nom}"],
    ["a lost branch", changed("post {Posté} ", ""), "no “post” branch"],
    ["an added branch", changed("other {Envoyé}", "air {Expédié} other {Envoyé}"), "no “air” branch"],
  ])("finds %s", (_, translated, fault) => {
    expect(faultsIn(english, translated, messageFault, "fr")).toEqual([expect.stringContaining(fault)]);
  });

  test.each([
    ["/(oui/", "Invalid regular expression"],
    ["/oui|ouais", "no closing slash"],
    [["oui"], "not text"],
  ])("finds the word list %j", (yes, fault) => {
    expect(faultsIn({ yes: "yes" }, { yes }, wordListFault, "fr")).toEqual([expect.stringContaining(fault)]);
  });
});
