import { readChatFrameContract } from "@/lib/core/contracts/chat";
import { pageWords } from "@/lib/core/languages/page-words";
import { ok } from "@/lib/core/result";
import { speaking } from "@/lib/platform/languages/speaking";
import { publicRoute } from "@/lib/server/http/route";
import { readShopFront } from "@/lib/server/shop-front";
import { visitorSpeech } from "@/lib/server/visitor-speech";

export const GET = publicRoute(readChatFrameContract, async ({ app, request, query }) =>
  speaking(await visitorSpeech(app, request.headers, query.locale), async () =>
    ok({ shop: await readShopFront(app), words: pageWords() }),
  ),
);
