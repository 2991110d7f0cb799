import { fold } from "@/lib/core/text";

/** One kind of sheet, known by its header. */
export type Layout<Field extends string> = {
  /** The names that each column goes by, the most specific first. Case, spaces and punctuation do not count. */
  columns: Partial<Record<Field, readonly string[]>>;
  required: readonly Field[];
};

/** `indexes` has several entries when the header has the same name more than once. */
export type FoundColumn<Field> = { field: Field; title: string; indexes: number[] };

function keyOf(name: string): string {
  return fold(name).replace(/[^\p{L}\p{N}]/gu, "");
}

/** A name may be followed by a note in brackets, as in "Price (USD)". */
export function findColumns<Field extends string>(
  header: readonly string[],
  { columns }: Layout<Field>,
): FoundColumn<Field>[] {
  const places = [header, header.map((title) => title.split(/[([]/, 1).join())].map((titles) => {
    const byKey = new Map<string, number[]>();
    for (const [index, key] of titles.map(keyOf).entries()) byKey.set(key, [...(byKey.get(key) ?? []), index]);
    return byKey;
  });
  return (Object.entries(columns) as [Field, readonly string[]][]).flatMap(([field, names]) => {
    const indexes = names.flatMap((name) => places.map((byKey) => byKey.get(keyOf(name)))).find(Boolean);
    return indexes?.[0] === undefined ? [] : { field, title: header[indexes[0]] ?? "", indexes };
  });
}
