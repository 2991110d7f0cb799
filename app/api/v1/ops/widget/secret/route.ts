import { revealWidgetSecret } from "@/lib/channels/widget/secret";
import { revealWidgetSecretContract } from "@/lib/core/contracts/widget";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(revealWidgetSecretContract, async ({ app, staff, body }) =>
  ok({ secret: await revealWidgetSecret(app, staff, body) }),
);
