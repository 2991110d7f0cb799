/** A Shopify app cannot be connected without these. */
export const NEEDED_SCOPES = ["read_products", "write_orders"];

/** What is lost without each. */
export const WANTED_SCOPES = {
  write_order_edits: "the items of an order cannot be changed",
  write_returns: "returns and exchanges cannot be opened",
  read_inventory: "stock is slower to follow, and refunded items are not restocked",
  read_legal_policies: "the store's policies do not become articles",
  read_all_orders: "orders that are more than 60 days old cannot be found",
};
