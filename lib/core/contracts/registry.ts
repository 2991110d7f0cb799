/** Every contract, for the OpenAPI document. A test fails on a route whose contract is not here. */
export * from "./conversations";
export * from "./live";
export * from "./sample";
export * from "./settings";
