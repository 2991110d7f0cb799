import { z } from "zod";
import type { CredentialsOf } from "@/lib/core/vocabulary/stores";
import { type Answer, type Send, StoreTrouble } from "@/lib/stores/connected/send";
import { jsonOf } from "./values";

export type Token = { value: string; scopes: string[]; renewAt: Date };

const RENEW_EARLY_MS = 60_000;

const grantSchema = z.object({
  access_token: z.string().regex(/^[!-~]+$/),
  scope: z.string().default(""),
  expires_in: z.number().default(86_399),
});

const WRONG_SECRET =
  "Shopify refused the client ID or secret. Copy both again from the app's Settings in the Dev Dashboard.";
const ADVICE: Record<string, string> = {
  app_not_installed: "The app is not installed on this store. Install it from the Dev Dashboard.",
  application_cannot_be_found:
    "Shopify knows no app with this client ID. Copy it from the app's Settings in the Dev Dashboard.",
  shop_not_permitted:
    "The app and the store are in different Shopify organisations. Make the app in the store's own Dev Dashboard.",
};

/** No Shopify store is at the address. */
export class WrongAddress extends StoreTrouble {
  constructor() {
    super(
      "down",
      "No Shopify store answers at this address. Use the one that ends in .myshopify.com, from Settings, Domains.",
    );
  }
}

/** For an answer that is neither what was asked for nor a refusal of our credentials. */
export function troubleOf({ status, headers }: Answer): StoreTrouble {
  if (status === 429)
    return new StoreTrouble(
      "throttled",
      "Shopify is limiting our calls.",
      (Number(headers["retry-after"]) || 1) * 1000,
    );
  if (status === 402) return new StoreTrouble("down", "Shopify has frozen the store until its bill is paid.");
  if (status === 423) return new StoreTrouble("down", "Shopify has locked the store.");
  if (status === 404 || (status >= 300 && status < 400)) return new WrongAddress();
  return new StoreTrouble(
    "down",
    status === 200 ? "Shopify's answer could not be read." : `Shopify answered ${status}.`,
  );
}

/** It comes as JSON, or in the title of a page. */
function refusalCodeOf({ status, body }: Answer): string | undefined {
  if (![400, 401, 403].includes(status)) return undefined;
  const json = jsonOf(body);
  if (json === undefined) return /Oauth error (\w+)/i.exec(body)?.[1];
  return z.object({ error: z.string() }).safeParse(json).data?.error ?? "invalid_client";
}

/** Trades the app's credentials for a token, which lasts a day. */
export async function requestToken(
  { url, clientId, clientSecret }: CredentialsOf<"shopify">,
  { send, now }: { send: Send; now(): Date },
): Promise<Token> {
  const answer = await send(new URL("/admin/oauth/access_token", url), {
    method: "POST",
    headers: { "content-type": "application/x-www-form-urlencoded" },
    body: `${new URLSearchParams({ grant_type: "client_credentials", client_id: clientId, client_secret: clientSecret })}`,
  });
  const refused = refusalCodeOf(answer);
  if (refused) throw new StoreTrouble("revoked", ADVICE[refused] ?? WRONG_SECRET);
  const grant = grantSchema.safeParse(jsonOf(answer.body)).data;
  if (answer.status !== 200 || !grant) throw troubleOf(answer);
  return {
    value: grant.access_token,
    scopes: grant.scope.split(/[\s,]+/),
    renewAt: new Date(now().getTime() + grant.expires_in * 1000 - RENEW_EARLY_MS),
  };
}
