import { connectStoreContract, disconnectStoreContract, readStoreContract } from "@/lib/core/contracts/store";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";
import { connectStore } from "@/lib/stores/connected/connect";
import { disconnectStore } from "@/lib/stores/connected/disconnect";
import { readStoreView } from "@/lib/stores/connected/view";

export const GET = staffRoute(readStoreContract, async ({ app }) => ok(await readStoreView(app)));

export const PUT = staffRoute(connectStoreContract, ({ app, staff, body }) => connectStore(app, staff, body));

export const DELETE = staffRoute(disconnectStoreContract, ({ app, staff }) => disconnectStore(app, staff));
