// Every export is checked against Shopify's published schema. Each names its field `result`, for `AdminApi.mutate`.

const ERRORS = "userErrors { message }";
const MONEY = "{ presentmentMoney { amount } }";
const TOTALS = `calculatedOrder { id totalPriceSet ${MONEY} taxLines { priceSet ${MONEY} } }`;

export const CANCEL_ORDER = `mutation CancelOrder($id: ID!, $refund: Boolean!, $note: String!) {
  result: orderCancel(
    orderId: $id, reason: CUSTOMER, restock: true, notifyCustomer: true, staffNote: $note,
    refundMethod: { originalPaymentMethodsRefund: $refund }
  ) { job { id } userErrors: orderCancelUserErrors { message } }
}`;

export const UPDATE_ORDER = `mutation UpdateOrder($input: OrderInput!) { result: orderUpdate(input: $input) { ${ERRORS} } }`;

export const BEGIN_EDIT = `mutation BeginEdit($id: ID!) { result: orderEditBegin(id: $id) { ${TOTALS} ${ERRORS} } }`;

export const SET_QUANTITY = `mutation SetQuantity($id: ID!, $lineId: ID!, $quantity: Int!) {
  result: orderEditSetQuantity(id: $id, lineItemId: $lineId, quantity: $quantity, restock: true) { ${TOTALS} ${ERRORS} }
}`;

export const ADD_VARIANT = `mutation AddVariant($id: ID!, $variantId: ID!, $quantity: Int!) {
  result: orderEditAddVariant(id: $id, variantId: $variantId, quantity: $quantity, allowDuplicates: true) {
    calculatedLineItem { originalUnitPriceSet ${MONEY} }
    ${TOTALS}
    ${ERRORS}
  }
}`;

export const COMMIT_EDIT = `mutation CommitEdit($id: ID!, $note: String!) {
  result: orderEditCommit(id: $id, notifyCustomer: true, staffNote: $note) { ${ERRORS} }
}`;

export const CREATE_RETURN = `mutation CreateReturn($input: ReturnInput!) {
  result: returnCreate(returnInput: $input) { ${ERRORS} }
}`;

export const CANCEL_RETURN = `mutation CancelReturn($id: ID!) { result: returnCancel(id: $id) { ${ERRORS} } }`;

export const CLOSE_RETURN = `mutation CloseReturn($id: ID!) { result: returnClose(id: $id) { ${ERRORS} } }`;

export const CREATE_REFUND = `mutation CreateRefund($input: RefundInput!, $key: String!) {
  result: refundCreate(input: $input) @idempotent(key: $key) {
    refund { note transactions(first: 10) { nodes { status } } }
    ${ERRORS}
  }
}`;

export const CREATE_WEBHOOK = `mutation CreateWebhook($topic: WebhookSubscriptionTopic!, $webhook: WebhookSubscriptionInput!) {
  result: webhookSubscriptionCreate(topic: $topic, webhookSubscription: $webhook) { ${ERRORS} }
}`;

export const DELETE_WEBHOOK = `mutation DeleteWebhook($id: ID!) { result: webhookSubscriptionDelete(id: $id) { ${ERRORS} } }`;
