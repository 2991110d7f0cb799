/** Every contract, for the OpenAPI document. A test fails on a route whose contract is not here. */
export * from "./articles";
export * from "./attachments";
export * from "./audit";
export * from "./chat";
export * from "./conversations";
export * from "./live";
export * from "./mail";
export * from "./orders";
export * from "./privacy";
export * from "./sample";
export * from "./settings";
export * from "./sign-in";
export * from "./staff";
export * from "./widget";
