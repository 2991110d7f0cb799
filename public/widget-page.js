// Tells the widget which product's page this is. The loader fetches it with the chat's frame: docs/widget.md.
(() => {
  const LOOK_EVERY_MS = 250;

  /** What the site itself has marked, on any element. */
  function marked() {
    const { dataset } = document.querySelector("[data-throughline-product],[data-throughline-sku]") ?? {};
    if (dataset?.throughlineProduct) return { productId: dataset.throughlineProduct };
    return dataset?.throughlineSku ? { sku: dataset.throughlineSku } : null;
  }

  /** Shopify writes both into the head of every theme. A product form would not do: lists and home pages have them too. */
  function onShopify() {
    const { resourceType = window.__st?.rtyp, resourceId = window.__st?.rid } =
      window.ShopifyAnalytics?.meta?.page ?? {};
    return resourceType === "product" ? { store: "shopify", id: String(resourceId) } : null;
  }

  /** WordPress gives the body both classes, in classic and block themes alike. */
  function onWooCommerce() {
    const { classList, className } = document.body;
    const id = classList.contains("single-product") && /(?:^|\s)postid-(\d+)/.exec(className)?.[1];
    return id ? { store: "woocommerce", id } : null;
  }

  /** The same for /collections/mugs/products/enamel-mug and /products/enamel-mug. */
  const lastSegment = (url) => new URL(url).pathname.split("/").findLast(Boolean);

  let served = {
    product: JSON.stringify(onShopify() ?? onWooCommerce()),
    segment: lastSegment(performance.getEntriesByType("navigation")[0]?.name ?? location.href),
  };

  /** A theme that changes page without a load may leave the old page's marks, so they hold only where they were first seen. */
  function ofPlatform() {
    const product = onShopify() ?? onWooCommerce();
    const here = { product: JSON.stringify(product), segment: lastSegment(location.href) };
    if (here.product !== served.product) served = here;
    return here.segment === served.segment ? product : null;
  }

  let told = "null";

  /** Only a change is told, so a page with no marks leaves the site's own call to `setProduct` standing. */
  function look() {
    const product = marked() ?? ofPlatform();
    if (JSON.stringify(product) !== told) window.Throughline.setProduct(product);
    told = JSON.stringify(product);
  }

  look();
  // No event covers every router, and a change to a script's variable has none at all.
  setInterval(look, LOOK_EVERY_MS);
})();
