import { join } from "node:path";

/** @type {import("next").NextConfig} */
const config = {
  serverExternalPackages: ["pg"],
  // Next itself is installed with the product.
  outputFileTracingRoot: join(import.meta.dirname, "../.."),
  agentRules: false,
};

export default config;
