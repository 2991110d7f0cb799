import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import type { Role } from "@/lib/core/vocabulary/staff";
import type { ConsoleTopic } from "@/lib/core/vocabulary/topics";

/** One HTTP route, described once for the server's checks, the typed client and the OpenAPI document. */
export type Contract = {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** With `{name}` for each parameter. */
  path: string;
  summary: string;
  access: "public" | "buyer" | readonly Role[];
  /** Also open to a member who has yet to set up the second factor that the shop requires. */
  beforeEnrolment?: true;
  query?: z.ZodType;
  /** A JSON body. */
  body?: z.ZodType;
  /** A body that is JSON but not as described is then 422, like what the handler finds wrong with it, and not 400. */
  mistakesAreInvalid?: true;
  /** Any other body, which the handler gets as bytes. */
  upload?: { types: readonly string[]; maxBytes: number };
  /** A JSON answer. */
  response?: z.ZodType;
  /** The media type of any other answer, which the handler returns as a `Response`. */
  produces?: string;
  /** 200 unless given. */
  status?: number;
  /** A second status of success, with the same answer. */
  otherStatus?: number;
  /** Console queries of this route refetch when one of these is published. */
  topics?: readonly ConsoleTopic[];
};

export function contract<const C extends Contract>(definition: C): C {
  return definition;
}

type ParameterNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParameterNames<Rest> : never;
type Output<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

export type ParamsOf<C extends Contract> = Record<ParameterNames<C["path"]>, string>;
export type QueryOf<C extends Contract> = Output<C["query"]>;
export type BodyOf<C extends Contract> = C extends { upload: object } ? Buffer : Output<C["body"]>;
export type ResponseOf<C extends Contract> = C extends { response: z.ZodType } ? z.output<C["response"]> : never;

/** A time that a caller sends. ISO 8601 has a year 0000 and any number of decimals, and PostgreSQL has neither. */
export const instantSchema = z.iso
  .datetime()
  .refine((at) => at >= "0001", "must be in the year 1 or later")
  .refine((at) => at.length <= 30, "must have at most nine decimals");

/** A day that a caller sends. It leaves room to count days on from it, in any time zone. */
export const daySchema = z.iso.date().refine((day) => day >= "2000" && day < "9999", "must be in 2000 to 9998");

/** Spread into a list's query. */
export const PAGING = {
  cursor: z.string().max(500).optional(),
  limit: z.coerce.number().int().min(1).max(LIMITS.pageItems).default(50),
};

export type Page<Item> = { items: Item[]; next: string | null };

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; next: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), next: z.string().nullable() });
}

/** RFC 9457, with a stable `code`. */
export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string(),
  detail: z.string(),
  errors: z.array(z.object({ pointer: z.string(), detail: z.string(), current: z.unknown().optional() })).optional(),
});
export type Problem = z.infer<typeof problemSchema>;

export const doneSchema = z.object({ done: z.literal(true) });
export const DONE = { done: true } as const;
