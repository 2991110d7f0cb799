import { z } from "zod";
import { storeKindSchema } from "@/lib/core/vocabulary/stores";
import { setting } from "./setting";

const connectionSchema = z.object({
  kind: storeKindSchema,
  url: z.string(),
  name: z.string(),
  /** The same whenever this address is connected. It is part of each mirrored product's id. */
  key: z.string(),
  /** A store that no longer takes our credentials is `revoked`. */
  access: z.enum(["granted", "revoked"]),
});
export type Connection = z.infer<typeof connectionSchema>;

/** Kept by the product itself, so it is not in the registry that the console edits. */
export const storeSetting = setting("store", z.object({ connection: connectionSchema.nullable().default(null) }));

const approverSchema = z.enum(["buyer", "staff"]);

/** Whether the buyer's confirmation is enough for a write to a connected store, or staff approve it first. */
export const storeApprovalsSetting = setting(
  "store-approvals",
  z.object({
    cancel: approverSchema.default("buyer"),
    readdress: approverSchema.default("buyer"),
    edit: approverSchema.default("staff"),
    return: approverSchema.default("staff"),
    exchange: approverSchema.default("staff"),
  }),
);
