import { syncStoreContract } from "@/lib/core/contracts/store";
import { staffRoute } from "@/lib/server/http/route";
import { syncStore } from "@/lib/stores/connected/catalog/ask-for-sweep";

export const POST = staffRoute(syncStoreContract, ({ app, staff }) => syncStore(app, staff));
