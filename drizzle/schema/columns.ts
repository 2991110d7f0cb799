import { customType, timestamp } from "drizzle-orm/pg-core";

/** Times are written from the injected clock, so no column defaults to `now()`. */
export const instant = () => timestamp({ withTimezone: true, precision: 3 });

export const bytes = customType<{ data: Buffer }>({ dataType: () => "bytea" });
