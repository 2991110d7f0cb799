import { sql } from "drizzle-orm";
import { present } from "@/lib/core/result";
import type { Database } from "./connect";

export type Durability = {
  fsync: string;
  synchronousCommit: string;
  fullPageWrites: string;
  readOnly: boolean;
  version: string;
};

export async function readDurability(db: Database): Promise<Durability> {
  const [row] = await db.execute<Durability>(sql`
    select current_setting('fsync') as fsync,
      current_setting('synchronous_commit') as "synchronousCommit",
      current_setting('full_page_writes') as "fullPageWrites",
      current_setting('transaction_read_only')::boolean as "readOnly",
      current_setting('server_version') as version`);
  return present(row, "the server's settings");
}

/** Whether a commit here means "saved". */
export function isDurable({ fsync, synchronousCommit, readOnly }: Durability): boolean {
  return fsync === "on" && synchronousCommit === "on" && !readOnly;
}
