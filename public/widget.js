(() => {
  if (window.Throughline) return;
  const { src, dataset } = document.currentScript;
  const { origin } = new URL(src);
  const query = `?locale=${dataset.locale || document.documentElement.lang}`;
  const NS = "throughline:";
  const host = { type: `${NS}host`, customerToken: dataset.customerToken || null };
  const USED = `${NS}used`;
  const OPEN = `${NS}open:${+!host.customerToken}`;
  const KEPT = `${NS}widget:`;
  const STYLES = `
button,iframe{position:fixed;z-index:2147483000;inset:auto var(--right) 20px var(--left);border:0;box-shadow:0 6px 28px #0004}
button{display:grid;place-items:center;width:56px;height:56px;padding:0;border-radius:50%;cursor:pointer;background:var(--fill);color:var(--text)}
button:focus-visible{outline:2px solid var(--fill);outline-offset:3px}
svg{width:26px;fill:none;stroke:currentColor;stroke-width:2;stroke-linecap:round;stroke-linejoin:round}
b{position:absolute;top:-3px;right:-3px;min-width:20px;border-radius:10px;background:#c62828;color:#fff;font:600 12px/20px system-ui}
iframe{bottom:88px;width:400px;height:min(700px,100dvh - 108px);border-radius:16px;background:#fff}
@media(max-width:480px),(max-height:480px){iframe{inset:0;width:100%;height:100%;border-radius:0}}`;
  let shop, root, button, icon, badge, frame, ready;

  function attempt(use) {
    try {
      return use();
    } catch {}
  }
  host.open = host.restored = attempt(() => sessionStorage[OPEN]) === "true";

  const add = (parent, tag, space = "1999/xhtml") =>
    parent.appendChild(document.createElementNS(`http://www.w3.org/${space}`, tag));

  function draw() {
    if (!shop) return;
    attempt(() => sessionStorage.setItem(OPEN, host.open));
    if (host.open) attempt(() => localStorage.setItem(USED, 1));
    if (!frame && (host.open || attempt(() => localStorage[USED]))) {
      frame = add(root, "iframe");
      frame.src = `${origin}/embed${query}`;
      add(root, "script").src = `${origin}/widget-page.js`;
    }
    if (frame) [frame.hidden, frame.title] = [!host.open, shop.label];
    // A loading frame has no close button.
    button.style.zIndex = ready ? "" : 2147483001;
    badge.textContent = shop.count > 9 ? "9+" : shop.count || "";
    icon.setAttribute(
      "d",
      host.open ? "M6 9l6 6 6-6" : "M7 4h10a4 4 0 014 4v5a4 4 0 01-4 4h-6l-5 4v-4a4 4 0 01-3-4V8a4 4 0 014-4z",
    );
    button.lang = shop.lang;
    button.ariaExpanded = host.open;
    button.ariaLabel = shop.count ? shop.unreadLabel.replace("{count}", shop.count) : shop.label;
  }

  const tell = (message) => ready && frame.contentWindow.postMessage(message, origin);

  // A frame denied storage uses the site's.
  function share(keys) {
    const entries = keys.flatMap((key) => (key?.startsWith(KEPT) ? [[key, localStorage.getItem(key)]] : []));
    tell({ type: `${NS}kept`, entries });
  }
  addEventListener("storage", ({ key }) => share([key]));

  function change(news) {
    // Reopening retries a failed frame.
    if (news.open && !host.open && !ready) frame = frame?.remove();
    Object.assign(host, news, news.open && { restored: false });
    draw();
    tell(host);
    if ("open" in news) (host.open ? frame : button)?.focus();
  }

  function mount(look) {
    shop = look;
    const holder = add(document.body, "throughline-widget");
    holder.style = `--fill:${shop.colour};--text:${shop.textColour};--left:auto;--right:auto;--${shop.side}:20px`;
    root = holder.attachShadow({ mode: "open" });
    // Needs no 'unsafe-inline'.
    root.adoptedStyleSheets = [new CSSStyleSheet()];
    root.adoptedStyleSheets[0].replaceSync(STYLES);
    button = add(root, "button");
    button.onclick = () => change({ open: !host.open });
    const svg = add(button, "svg", "2000/svg");
    svg.setAttribute("viewBox", "0 0 24 24");
    icon = add(svg, "path", "2000/svg");
    badge = add(button, "b");
    draw();
  }

  addEventListener("message", ({ source, origin: from, data }) => {
    if (from !== origin || source !== frame?.contentWindow) return;
    const { type, key, value } = data;
    if (type === `${NS}keep` && key.startsWith(KEPT))
      return value === null ? localStorage.removeItem(key) : localStorage.setItem(key, value);
    ready = true;
    if (type === `${NS}ready`) attempt(() => share(Object.keys(localStorage)));
    Object.assign(shop, data);
    change(type === `${NS}close` ? { open: false } : {});
  });

  window.Throughline = {
    open: () => change({ open: true }),
    close: () => change({ open: false }),
    identify: (token) => change({ customerToken: token || null }),
    signOut: () => change({ customerToken: null }),
    setProduct: (product) => change({ product }),
  };

  fetch(`${origin}/api/v1/widget${query}`)
    .then((answer) => answer.json())
    .then(
      (look) => (document.body ? mount(look) : addEventListener("DOMContentLoaded", () => mount(look))),
      () => console.warn(`Throughline did not load. Is ${location.origin} listed under Settings, Widget?`),
    );
})();
