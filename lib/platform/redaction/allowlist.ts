import { wordSet } from "./tokens";

/** Fields that hold one of our own words, such as a status. Any other content is treated as text. */
export const FIXED_FIELDS =
  wordSet(`action ask autocomplete by change channel code currency expects facet failure field form
  guesses hold kind method mode op outcome path paymentMethod paymentStatus pick provider rule scope sort source state
  status step template tool topic type verdict`);

/** Fields that the shop wrote, where a capital or a long number is no sign of a person. */
export const SHOP_FIELDS = wordSet(`brand brands carrier categories category columns confirmLabel discountCode imageUrl
  number optionNames orderNumber paymentLabel shippingMethod sku statusLabel submitLabel tags taxLabel`);

/** Fields that anyone may have written, which go through the detectors. */
export const TEXT_FIELDS = wordSet(`about after answer before caption description detail estimate exclusions greeting id
  key label message name options question quotation reason reasons references rows text title unsupported value values
  what words`);

/** Fields that are personal as a whole, with everything inside them. */
export const PERSONAL_FIELDS = wordSet(
  "business businessDetail address previousAddress requestedAddress email phone line1 line2 postalCode",
);
