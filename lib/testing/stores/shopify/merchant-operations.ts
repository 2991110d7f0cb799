// Every export is checked against Shopify's published schema.

const ERRORS = "userErrors { message }";

export const PLACES = `query Places {
  shop { currencyCode }
  location { id }
  publications(first: 25, catalogType: APP) { nodes { id } }
}`;

export const VARIANT = "query Variant($id: ID!) { productVariant(id: $id) { price inventoryItem { id } } }";

export const PARCELS_DUE = `query ParcelsDue($id: ID!) {
  order(id: $id) { fulfillmentOrders(first: 10) { nodes { id status } } }
}`;

export const SET_PRODUCT = `mutation SetProduct($input: ProductSetInput!) {
  result: productSet(input: $input) { product { id variants(first: 250) { nodes { id sku } } } ${ERRORS} }
}`;

export const PUBLISH = `mutation Publish($id: ID!, $input: [PublicationInput!]!) {
  result: publishablePublish(id: $id, input: $input) { ${ERRORS} }
}`;

export const UPDATE_VARIANT = `mutation UpdateVariant($id: ID!, $variant: ProductVariantsBulkInput!) {
  result: productVariantsBulkUpdate(productId: $id, variants: [$variant]) { ${ERRORS} }
}`;

export const SET_STOCK = `mutation SetStock($level: InventoryQuantityInput!, $key: String!) {
  result: inventorySetQuantities(input: { name: "available", reason: "correction", quantities: [$level] })
    @idempotent(key: $key) { ${ERRORS} }
}`;

export const DELETE_PRODUCT = `mutation DeleteProduct($id: ID!) { result: productDelete(input: { id: $id }) { ${ERRORS} } }`;

export const CREATE_ORDER = `mutation CreateOrder($order: OrderCreateOrderInput!) {
  result: orderCreate(order: $order, options: { inventoryBehaviour: DECREMENT_IGNORING_POLICY }) {
    order { id name }
    ${ERRORS}
  }
}`;

export const FULFIL = `mutation Fulfil($fulfillment: FulfillmentInput!) {
  result: fulfillmentCreate(fulfillment: $fulfillment) { ${ERRORS} }
}`;
