import { createKeyContract, listKeysContract } from "@/lib/core/contracts/staff";
import { ok } from "@/lib/core/result";
import { createKey, listKeys } from "@/lib/identity/staff/account";
import { transact } from "@/lib/platform/db/transact";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listKeysContract, async ({ app, staff }) =>
  ok({ items: await listKeys(app, staff), next: null }),
);

export const POST = staffRoute(createKeyContract, ({ app, staff, body }) =>
  transact(app, (tx) => createKey(tx, staff, body.label)),
);
