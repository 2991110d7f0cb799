import { decodeJwt } from "jose/jwt/decode";
import { z } from "zod";
import { callApi } from "@/lib/client/api/call";
import { endSessionContract } from "@/lib/core/contracts/chat";
import { wantedLocaleSchema } from "@/lib/core/contracts/conversations";
import { renewCustomerContract } from "@/lib/core/contracts/widget";
import type { DeviceStore } from "./device-store";

const KEY = "session";

/** `customer` is the host site's id of the signed-in customer whom the token belongs to. */
export const sessionSchema = z.object({
  conversationId: z.string(),
  token: z.string(),
  customer: z.string().optional(),
});
export type Session = z.infer<typeof sessionSchema>;

export function readSession(store: DeviceStore): Session | null {
  return sessionSchema.safeParse(store.read(KEY)).data ?? null;
}

/** Kept so that the chat's frame is in the conversation's language even while its history cannot be loaded. */
export function keepLocale(store: DeviceStore, locale: string): void {
  if (readLocale(store) !== locale) store.write("locale", locale);
}

export function readLocale(store: DeviceStore): string | null {
  return wantedLocaleSchema.safeParse(store.read("locale")).data ?? null;
}

/** The device loses the token whether or not the server can be told. */
function revoke({ token }: Session): void {
  callApi(endSessionContract, { token }).catch(() => {});
}

/** Messages that are waiting stay, and go to the next conversation. */
export function dropSession(store: DeviceStore): void {
  store.remove(KEY);
  store.remove("read");
}

/** Makes this the device's conversation. A token belongs to one identity, so any earlier one is revoked. */
export function adoptSession(store: DeviceStore, session: Session): void {
  const earlier = readSession(store);
  if (earlier && earlier.token !== session.token) revoke(earlier);
  store.remove("read");
  store.write(KEY, session);
}

export function forgetDevice(store: DeviceStore): void {
  const session = readSession(store);
  store.clear();
  if (session) revoke(session);
}

/** Unverified: it serves only to notice a change of user. The server checks the signature. */
export function customerOf(customerToken: string): string | undefined {
  try {
    return decodeJwt(customerToken).sub;
  } catch {
    return undefined;
  }
}

/** If this fails, the buyer is asked for a code as a guest would be. */
export function renewSignIn({ token }: Session, customerToken: string): void {
  if (decodeJwt(customerToken).email)
    callApi(renewCustomerContract, { token, body: { customerToken } }).catch(() => {});
}
