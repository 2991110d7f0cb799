import { textOn } from "@/lib/core/colour";
import { readLauncherContract } from "@/lib/core/contracts/widget";
import { widgetSetting } from "@/lib/core/settings/widget";
import { launcherLabels } from "@/lib/core/vocabulary/launcher";
import { speaking } from "@/lib/platform/languages/speaking";
import { readLastKnownSetting } from "@/lib/platform/settings/read";
import { publicRoute } from "@/lib/server/http/route";
import { readShopFront } from "@/lib/server/shop-front";
import { visitorSpeech } from "@/lib/server/visitor-speech";

export const GET = publicRoute(readLauncherContract, async ({ app, request, query }) =>
  speaking(await visitorSpeech(app, request.headers, query.locale), async () => {
    const [{ name, colour }, { origins, side }] = await Promise.all([
      readShopFront(app),
      readLastKnownSetting(app, widgetSetting),
    ]);
    const allowed = origins.find((origin) => origin === request.headers.get("origin"));
    const headers = { vary: "origin, accept-language", ...(allowed && { "access-control-allow-origin": allowed }) };
    return Response.json({ name, colour, textColour: textOn(colour), side, ...launcherLabels(name) }, { headers });
  }),
);
