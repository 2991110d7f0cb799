import { z } from "zod";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { contract, doneSchema } from "./contract";
import { wantedLocaleSchema } from "./conversations";

export const readLauncherContract = contract({
  method: "GET",
  path: "/api/v1/widget",
  summary: "Read how the widget's launcher looks. Browsers may read it only from the origins that the shop lists",
  access: "public",
  /** The host page's language. Where the shop does not serve it, Accept-Language is tried. */
  query: z.object({ locale: z.string().optional() }),
  response: z.object({
    name: z.string(),
    colour: z.string(),
    textColour: z.string(),
    side: z.enum(["left", "right"]),
    label: z.string(),
    /** With `{count}` where the number goes. */
    unreadLabel: z.string(),
    /** What the labels are written in. */
    lang: z.string(),
  }),
});

const signedSchema = z.object({ customerToken: z.string().min(1).max(4096) });

export const identifyCustomerContract = contract({
  method: "POST",
  path: "/api/v1/widget/customers",
  summary: "Exchange a token signed by the host site for that customer's conversation and a buyer's token",
  access: "public",
  /** `locale` is for a customer who has no conversation yet. */
  body: signedSchema.extend({ locale: wantedLocaleSchema }),
  response: z.object({ id: z.string(), token: z.string() }),
});

export const renewCustomerContract = contract({
  method: "PUT",
  path: "/api/v1/widget/customers",
  summary: "Show a later token for the same customer, so that the email which the host site vouches for stays proven",
  access: "buyer",
  body: signedSchema,
  response: doneSchema,
});

export const revealWidgetSecretContract = contract({
  method: "POST",
  path: "/api/v1/ops/widget/secret",
  summary: "Show the secret that the host site signs its customers with, or replace it. Both are audited",
  access: ADMINS,
  body: z.object({ rotate: z.boolean().default(false) }),
  response: z.object({ secret: z.string() }),
});
