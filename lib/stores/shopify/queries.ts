// Every export is checked against Shopify's published schema.

const PAGE = "pageInfo { hasNextPage endCursor }";
const MONEY = "{ presentmentMoney { amount } }";

export const SHOP = `query Shop {
  shop { name currencyCode myshopifyDomain orderNumberFormatPrefix orderNumberFormatSuffix }
}`;

export const SCOPES = "query Scopes { currentAppInstallation { accessScopes { handle } } }";

export const BUYER_DETAILS = `query BuyerDetails {
  orders(first: 1, sortKey: CREATED_AT, reverse: true) { nodes { email shippingAddress { name address1 zip phone } } }
}`;

export const POLICIES = "query Policies { shop { shopPolicies { id title body } } }";

const VARIANTS = `fragment Variants on ProductVariantConnection {
  nodes {
    id sku price compareAtPrice taxable inventoryQuantity inventoryPolicy
    selectedOptions { name value }
    inventoryItem { tracked requiresShipping }
  }
  ${PAGE}
}`;

const PRODUCT = `fragment Product on Product {
  id title handle descriptionHtml productType vendor tags status publishedAt onlineStoreUrl updatedAt
  isGiftCard requiresSellingPlan
  featuredMedia { preview { image { url } } }
  variants(first: 25) { ...Variants }
}
${VARIANTS}`;

/** By id, which no change moves from one page to another. */
export const PRODUCTS = `query Products($first: Int!, $after: String, $query: String) {
  shop { currencyCode }
  products(first: $first, after: $after, query: $query, sortKey: ID) { edges { cursor node { ...Product } } ${PAGE} }
}
${PRODUCT}`;

export const PRODUCT_BY_ID = `query ProductById($id: ID!) {
  shop { currencyCode }
  product(id: $id) { ...Product }
}
${PRODUCT}`;

export const MORE_VARIANTS = `query MoreVariants($id: ID!, $first: Int!, $after: String) {
  product(id: $id) { variants(first: $first, after: $after) { ...Variants } }
}
${VARIANTS}`;

export const PRODUCT_COUNT = "query ProductCount { productsCount(limit: null) { count } }";

/** `lines` is how many of the order's lines to read, there and in each of its parcels and refunds. */
function orderFragment(lines: string): string {
  return `fragment Order on Order {
    id name email createdAt updatedAt cancelledAt presentmentCurrencyCode taxesIncluded discountCode
    customAttributes { key value }
    shippingAddress { name phone address1 address2 city province provinceCode zip countryCodeV2 }
    shippingLine { title }
    paymentCollectionDetails { additionalPaymentCollectionUrl }
    totalPriceSet ${MONEY} totalTaxSet ${MONEY} totalDiscountsSet ${MONEY}
    currentTotalPriceSet ${MONEY} currentTotalTaxSet ${MONEY} currentTotalDiscountsSet ${MONEY}
    totalShippingPriceSet ${MONEY} totalReceivedSet ${MONEY}
    lineItems(first: ${lines}) {
      nodes {
        id sku title variantTitle quantity currentQuantity unfulfilledQuantity requiresShipping
        variant { id }
        originalUnitPriceSet ${MONEY}
        discountAllocations { allocatedAmountSet ${MONEY} }
        taxLines { priceSet ${MONEY} }
      }
      ${PAGE}
    }
    fulfillments {
      status createdAt deliveredAt displayStatus
      trackingInfo { company number url }
      fulfillmentLineItems(first: ${lines}) { nodes { quantity lineItem { id } } ${PAGE} }
    }
    refunds {
      id note createdAt
      transactions(first: 10) { nodes { kind status amountSet ${MONEY} } }
      refundLineItems(first: ${lines}) {
        nodes { quantity lineItem { id } subtotalSet ${MONEY} totalTaxSet ${MONEY} }
        ${PAGE}
      }
    }
  }`;
}

const USUAL_ORDER = orderFragment("15");

export const ORDER = `query Order($id: ID!) { order(id: $id) { ...Order } } ${USUAL_ORDER}`;

export const LONG_ORDER = `query LongOrder($id: ID!, $first: Int!) { order(id: $id) { ...Order } } ${orderFragment("$first")}`;

export const ORDERS = `query Orders($first: Int!, $after: String, $query: String, $sortKey: OrderSortKeys!, $reverse: Boolean!) {
  orders(first: $first, after: $after, query: $query, sortKey: $sortKey, reverse: $reverse) { nodes { ...Order } ${PAGE} }
}
${USUAL_ORDER}`;

export const ORDER_NAMES = `query OrderNames($query: String!) { orders(first: 25, query: $query) { nodes { id name } } }`;

export const ORDER_COMPANY = "query OrderCompany($id: ID!) { order(id: $id) { shippingAddress { company } } }";

export const PAYMENTS = `query Payments($id: ID!) {
  order(id: $id) {
    transactions { id kind status gateway manualPaymentGateway parentTransaction { id } amountSet ${MONEY} }
    refunds { note transactions(first: 10) { nodes { status } } }
  }
}`;

export const RESTOCK_LOCATIONS = `query RestockLocations($id: ID!, $lines: [RefundLineItemInput!]) {
  order(id: $id) { suggestedRefund(refundLineItems: $lines) { refundLineItems { lineItem { id } location { id } } } }
}`;

export const RETURNS = `query Returns($id: ID!) {
  order(id: $id) {
    returns(first: 50, reverse: true) {
      nodes {
        id status
        returnLineItems(first: 1) { nodes { returnReasonNote } }
        exchangeLineItems(first: 1) { nodes { id } }
      }
    }
  }
}`;

export const RETURNABLE = `query Returnable($id: ID!, $first: Int!) {
  returnableFulfillments(orderId: $id, first: 20) {
    nodes { returnableFulfillmentLineItems(first: $first) { nodes { quantity fulfillmentLineItem { id lineItem { id } } } } }
  }
}`;

export const RETURN_REASON = `query ReturnReason($handle: String!) {
  returnReasonDefinitions(first: 1, handles: [$handle]) { nodes { id } }
}`;

export const JOB = "query Job($id: ID!) { job(id: $id) { done } }";

export const WEBHOOKS = "query Webhooks { webhookSubscriptions(first: 250) { nodes { id topic uri } } }";
