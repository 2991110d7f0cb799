import { readShopContract } from "@/lib/core/contracts/chat";
import { ok } from "@/lib/core/result";
import { publicRoute } from "@/lib/server/http/route";
import { readShopFront } from "@/lib/server/shop-front";

export const GET = publicRoute(readShopContract, async ({ app }) => ok(await readShopFront(app)));
