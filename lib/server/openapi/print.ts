import { openApiDocument } from "./document";

console.log(JSON.stringify(openApiDocument()));
