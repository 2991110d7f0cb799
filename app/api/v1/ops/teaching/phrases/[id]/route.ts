import { forgetPhrase } from "@/lib/assistant/understanding/teaching/phrases";
import { forgetPhraseContract } from "@/lib/core/contracts/teaching";
import { transact } from "@/lib/platform/db/transact";
import { staffRoute } from "@/lib/server/http/route";

export const DELETE = staffRoute(forgetPhraseContract, ({ app, staff, params }) =>
  transact(app, (tx) => forgetPhrase(tx, staff, params.id)),
);
