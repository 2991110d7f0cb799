import { fold } from "@/lib/core/text";

/** One kind of sheet, known by its header. */
export type Layout<Field extends string> = {
  /** The names that each column goes by, the most specific first. Case, spaces and punctuation do not count. */
  columns: Partial<Record<Field, readonly string[]>>;
  required: readonly Field[];
};

/** `indexes` has several entries when the header has the same name more than once. */
export type FoundColumn<Field> = { field: Field; title: string; indexes: number[] };

const LONGEST_TITLE = 80;

function keyOf(name: string): string {
  return fold(name).replace(/[^\p{L}\p{N}]/gu, "");
}

/** Finds a layout's columns in a row. A name may be followed by a note in brackets, as in "Price (USD)". */
export function columnFinder<Field extends string>({
  columns,
}: Layout<Field>): (header: readonly string[]) => FoundColumn<Field>[] {
  const wanted = (Object.entries(columns) as [Field, readonly string[]][]).map(([field, names]) => ({
    field,
    keys: names.map(keyOf),
  }));
  return (header) => {
    const [whole, withoutNote] = [header, header.map((title) => title.split(/[([]/, 1).join())].map((titles) => {
      const byKey = new Map<string, number[]>();
      for (const [index, title] of titles.entries()) {
        const key = title.length > LONGEST_TITLE ? "" : keyOf(title);
        if (key && !byKey.get(key)?.push(index)) byKey.set(key, [index]);
      }
      return byKey;
    });
    return wanted.flatMap(({ field, keys }) => {
      const indexes = keys.map((key) => whole?.get(key) ?? withoutNote?.get(key)).find(Boolean);
      return indexes?.[0] === undefined ? [] : { field, title: header[indexes[0]] ?? "", indexes };
    });
  };
}
