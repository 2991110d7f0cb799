import { contract } from "./contract";

export const readOpenApiContract = contract({
  method: "GET",
  path: "/api/v1/openapi.json",
  summary: "Read this API's OpenAPI document",
  access: "public",
  produces: "application/json",
});
