import { wordSet } from "./tokens";

/** Fields that hold one of our own words, such as a status. Any other content is treated as text. */
export const FIXED_FIELDS =
  wordSet(`action ask aspect autocomplete awaiting by cancelReason change channel code currency
  discovery event expects facet failure field form guesses hold kind kinds match method mode op outcome path
  paymentMethod paymentStatus pick priority provider purpose reach reasonKind rejected rule scope sort source standing state
  status step tag template tool topic type verdict why catalogLanguage language languages locale`);

/** Fields that the shop wrote, where a capital or a long number is no sign of a person. */
export const SHOP_FIELDS = wordSet(`basis brand brands carrier categories category chosen columns confirmLabel imageUrl
  names optionNames paymentLabel quote run shippingEstimate shippingMethod sku soldOut statusLabel submitLabel tags
  taxLabel timeZone titles`);

/** Fields that anyone may have written, which go through the detectors. */
export const TEXT_FIELDS =
  wordSet(`about accepted after amount answer before caption criteria description detail discountCode
  estimate exclusions greeting id instructions key label message name need not note number options orderNumber preferred price
  query question quotation reason reasons references rows stock text title unsupported value values what wishes words
  details from hints holding item kept mentioned returnAddress to`);

/** Fields that are personal as a whole, with everything inside them. `typed` and `missing` answer a form's questions. */
export const PERSONAL_FIELDS = wordSet(`address business businessDetail email line1 line2 missing phone postalCode
  previousAddress requestedAddress typed`);
