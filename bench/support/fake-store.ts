// A store in a process of its own, so that its memory and its work are not counted as the server's.
import { storeKindSchema } from "@/lib/core/vocabulary/stores";
import { startFakeShopify } from "@/lib/testing/stores/shopify/fake";
import { startFakeWooCommerce } from "@/lib/testing/stores/woocommerce/fake";

/** Its products are older than the overlap of a sweep, as a real store's are. */
const AGE_MS = 3_600_000;

const [kind, products, variantsEach] = process.argv.slice(2);
const start = { shopify: startFakeShopify, woocommerce: startFakeWooCommerce }[storeKindSchema.parse(kind)];
let agoMs = AGE_MS;
const store = await start({ now: () => new Date(Date.now() - agoMs) });
store.fill(Number(products), Number(variantsEach));
agoMs = 0;
process.on("disconnect", () => process.exit());
process.send?.(store.credentials);
