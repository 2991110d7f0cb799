import { type Placeholder, type SQL, sql } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import { drizzle } from "drizzle-orm/postgres-js";
import { CASING, type Database } from "./connect";

/** For the queries that every turn runs. Building one in drizzle and planning it cost more than running it does. */
export type Statement<Values, Result> = (db: Database, values: Values) => Promise<Result>;

type Slots<Values> = (name: keyof Values & string) => Placeholder;
type Prepared<Result> = { execute(values: Record<string, unknown>): Promise<Result> };

const unconnected = drizzle.mock(CASING);
const dialect = new PgDialect(CASING);

/** Built once, on first use, and prepared on each connection. Its text must not depend on its values. */
export function statement<Values extends Record<string, unknown>>() {
  return <Result>(
    build: (db: Database, slot: Slots<Values>) => { prepare(name: string): Prepared<Result> },
  ): Statement<Values, Result> => {
    let query: Prepared<Result> | undefined;
    return (db, values) => {
      query ??= build(unconnected, sql.placeholder).prepare("statement");
      // Drizzle ties a prepared query to one client, and each transaction has its own.
      const { client } = db._.session as unknown as { client: unknown };
      const bound: Prepared<Result> = Object.assign(Object.create(query), { client });
      return bound.execute(values);
    };
  };
}

/** The same for SQL that the query builder cannot write. Values go to the driver as they are. */
export function sqlStatement<Values extends Record<string, unknown>, Row = never>(
  build: (slot: Slots<Values>) => SQL,
): Statement<Values, Row[]> {
  let query: ReturnType<PgDialect["sqlToQuery"]> | undefined;
  return (db, values) => {
    query ??= dialect.sqlToQuery(build(sql.placeholder));
    return db._.session.prepareQuery(query, undefined, "statement", false).execute(values) as Promise<Row[]>;
  };
}
