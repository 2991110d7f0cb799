/** Every contract, for the OpenAPI document. A test fails on a route whose contract is not here. */

export * from "./actions";
export * from "./articles";
export * from "./attachments";
export * from "./audit";
export * from "./case-detail";
export * from "./cases";
export * from "./catalog";
export * from "./chat";
export * from "./conversations";
export * from "./goals";
export * from "./health";
export * from "./live";
export * from "./mail";
export * from "./notifications";
export * from "./orders";
export * from "./privacy";
export * from "./reopen";
export * from "./replay";
export * from "./sample";
export * from "./saved-replies";
export * from "./settings";
export * from "./sign-in";
export * from "./staff";
export * from "./teaching";
export * from "./traces";
export * from "./widget";
