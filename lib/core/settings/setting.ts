import type { z } from "zod";
import { ADMINS, ANY_STAFF, type Role } from "@/lib/core/vocabulary/staff";

type Fields = z.ZodType<Record<string, unknown>>;

/** A group of settings, stored as one row. Every field has a default, so an empty shop needs none. */
export type Setting<Schema extends Fields = Fields> = {
  key: string;
  schema: Schema;
  editors: readonly Role[];
  readers: readonly Role[];
};
export type ValueOf<S extends Setting> = z.output<S["schema"]>;

export function setting<Schema extends Fields>(
  key: string,
  schema: Schema,
  editors = ADMINS,
  readers = ANY_STAFF,
): Setting<Schema> {
  return { key, schema, editors, readers };
}
