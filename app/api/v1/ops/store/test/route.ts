import { testStoreContract } from "@/lib/core/contracts/store";
import { staffRoute } from "@/lib/server/http/route";
import { testStore } from "@/lib/stores/connected/connect";

export const POST = staffRoute(testStoreContract, ({ app, body }) => testStore(app, body));
