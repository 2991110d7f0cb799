import { z } from "zod";

const field = z.string().max(200);

export const addressSchema = z.object({
  name: field,
  email: field,
  phone: field.optional(),
  line1: field,
  line2: field.optional(),
  city: field,
  region: field,
  postalCode: field,
  /** ISO 3166-1 alpha-2. */
  country: field,
});
export type Address = z.infer<typeof addressSchema>;

/** What is known of an address so far, unchecked. */
export const addressDraftSchema = addressSchema.partial();
export type AddressDraft = z.infer<typeof addressDraftSchema>;
