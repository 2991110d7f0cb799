import type { AuthOptions } from "next-auth";
import CredentialsProvider from "next-auth/providers/credentials";
import type { OAuthConfig } from "next-auth/providers/oauth";
import { z } from "zod";
import { storable } from "@/lib/core/text";
import { revokeCredential, SESSION_MS, staffOfCredential } from "@/lib/identity/staff/credentials";
import { signInWithOidc, signInWithPassword } from "@/lib/identity/staff/sign-in";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { sessionCookie } from "./session-cookie";

const SIGN_IN_PAGE = "/console/sign-in";

const claimsSchema = z.object({
  sub: z.string(),
  email: z.string().optional(),
  email_verified: z.unknown().optional(),
});

function oidcProvider({ env }: Ctx): OAuthConfig<{ sub: string }> {
  return {
    id: "oidc",
    name: "Single sign-on",
    type: "oauth",
    wellKnown: `${env.OIDC_ISSUER}/.well-known/openid-configuration`,
    clientId: env.OIDC_CLIENT_ID,
    clientSecret: env.OIDC_CLIENT_SECRET,
    authorization: { params: { scope: "openid email" } },
    idToken: true,
    checks: ["pkce", "state", "nonce"],
    // An issuer need not put the address in the ID token. The client checks that both name one subject.
    userinfo: { request: ({ client, tokens }) => client.userinfo(tokens as Parameters<typeof client.userinfo>[0]) },
    profile: ({ sub }) => ({ id: sub }),
  };
}

/** next-auth swallows what a callback throws, or shows it in an address. `guarded` keeps it from both. */
export type Guarded = <T>(work: Promise<T>) => Promise<T | null>;

/** Made for each request. next-auth runs the protocols and keeps the cookie; the session itself is a row of ours. */
export function nextAuthOptions(app: Ctx, networkAddress: string, guarded: Guarded): AuthOptions {
  const { name, secure, secret } = sessionCookie(app);
  let started: string | null = null;

  const passwordProvider = CredentialsProvider({
    credentials: { email: {}, password: {} },
    async authorize(typed) {
      const attempt = {
        email: storable(typed?.email ?? ""),
        password: storable(typed?.password ?? ""),
        networkAddress,
      };
      const session = await guarded(signInWithPassword(app, attempt));
      if (!session?.ok) throw new Error(session?.code);
      started = session.value;
      return { id: "staff" };
    },
  });

  return {
    secret,
    providers: app.env.OIDC_ISSUER ? [passwordProvider, oidcProvider(app)] : [passwordProvider],
    session: { strategy: "jwt", maxAge: SESSION_MS / 1000 },
    cookies: { sessionToken: { name, options: { httpOnly: true, sameSite: "lax", path: "/", secure } } },
    pages: { signIn: SIGN_IN_PAGE, error: SIGN_IN_PAGE, signOut: "/console" },
    callbacks: {
      async signIn({ account, profile }) {
        if (account?.provider === "oidc") {
          const { sub, email, email_verified: verified } = claimsSchema.parse(profile);
          // Some issuers send the flag as a string.
          const verifiedEmail = String(verified) === "true" ? email : undefined;
          started = await guarded(signInWithOidc(app, { subject: sub, verifiedEmail }));
        }
        return started !== null;
      },
      jwt: ({ token }) => ({ session: started ?? token.session }),
      async session({ session, token }) {
        const staff = await guarded(staffOfCredential(app, "session", String(token.session)));
        return { expires: session.expires, user: staff ?? undefined };
      },
    },
    events: {
      async signOut({ token }) {
        await guarded(transact(app, (tx) => revokeCredential(tx, String(token?.session))));
      },
    },
    // Only the code: the rest can hold tokens and addresses.
    logger: {
      error: (code) => app.log.warn({ code }, "A sign-in step failed"),
      warn: (code) => app.log.warn({ code }, "next-auth warns"),
      debug: () => {},
    },
  };
}
