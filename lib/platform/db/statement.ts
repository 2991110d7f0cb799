import { fillPlaceholders, type Placeholder, type Query, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { type Database, DIALECT } from "./connect";

/** For the queries that every turn runs. Building one in drizzle and planning it cost more than running it does. */
export type Statement<Values, Result> = (db: Database, values: Values) => Promise<Result>;

export type Slots<Values> = (name: keyof Values & string) => Placeholder;
type Prepared<Result> = { execute(values: Record<string, unknown>): Promise<Result> };

/** Built once for each pool or transaction, and prepared on each connection. Its text must not depend on its values. */
export function statement<Values extends Record<string, unknown>>() {
  return <Result>(
    build: (db: Database, slot: Slots<Values>) => { prepare(name: string): Prepared<Result> },
  ): Statement<Values, Result> => {
    const built = new WeakMap<Database, Prepared<Result>>();
    return (db, values) => {
      const query = built.get(db) ?? build(db, sql.placeholder).prepare("statement");
      built.set(db, query);
      return query.execute(values);
    };
  };
}

/** For SQL that the query builder cannot write, built only once. Values go to the driver as they are. */
export function sqlStatement<Values extends Record<string, unknown>, Row = never>(
  build: (slot: Slots<Values>) => SQL,
): Statement<Values, Row[]> {
  let query: Query | undefined;
  return async (db, values) => {
    query ??= DIALECT.sqlToQuery(build(sql.placeholder));
    return db.$client.unsafe<Row[]>(query.sql, fillPlaceholders(query.params, values) as never[], { prepare: true });
  };
}

/** A JSON object of these columns under these names, for a statement that reads several tables at once. */
export function jsonObject(columns: Record<string, SQLWrapper>): SQL {
  const fields = Object.entries(columns).map(([name, column]) => sql`${sql.raw(`'${name}'`)}, ${column}`);
  return sql`json_build_object(${sql.join(fields, sql`, `)})`;
}

/** A value that the planner is not shown. Shown some, it prefers a new plan each time, which costs more than it saves. */
export function unseen(slot: Placeholder, type: "boolean" | "text" | "text[]"): SQL {
  return sql`(select ${slot}::${sql.raw(type)})::${sql.raw(type)}`;
}

/** For `column = any(…)`. */
export function textArray(slot: Placeholder): SQL {
  return unseen(slot, "text[]");
}
