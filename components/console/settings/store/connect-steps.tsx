import type { ReactNode } from "react";
import { CodeBlock } from "@/components/ui/code-block";
import { NEEDED_SCOPES, WANTED_SCOPES } from "@/lib/core/vocabulary/shopify-scopes";
import type { StoreKind } from "@/lib/core/vocabulary/stores";

const LIST =
  "flex list-decimal flex-col gap-3 pl-5 text-muted marker:font-medium marker:text-ink [&_b]:font-medium [&_b]:text-ink";

function privacyWebhooks(publicUrl: string): string {
  return `[[webhooks.subscriptions]]
compliance_topics = ["customers/data_request", "customers/redact", "shop/redact"]
uri = "${publicUrl}/api/webhooks/store"`;
}

/** It can wait until after connecting, so the connected page shows it too. */
export function ShopifyPrivacyStep({ publicUrl }: { publicUrl: string }): ReactNode {
  return (
    <>
      To have Shopify’s privacy requests export and erase a buyer’s data here, add this to the app’s{" "}
      <code>shopify.app.toml</code>. Fetch that file with <code>shopify app config link</code>, and send it back with{" "}
      <code>shopify app deploy</code>.
      <CodeBlock className="mt-2 text-ink" text={privacyWebhooks(publicUrl)} />
      {!publicUrl.startsWith("https:") && (
        <p className="mt-2 text-warning">Shopify calls only public HTTPS addresses: set PUBLIC_URL to one first.</p>
      )}
    </>
  );
}

function ShopifySteps({ publicUrl }: { publicUrl: string }): ReactNode {
  return (
    <ol className={LIST}>
      <li>
        Open the{" "}
        <a href="https://dev.shopify.com/dashboard" target="_blank" rel="noreferrer" className="link">
          Dev Dashboard
        </a>{" "}
        of the organisation that owns the store. Choose <b>Create app</b>, then <b>Start from Dev Dashboard</b>.
      </li>
      <li>
        In the app’s new version, paste these under <b>Access → Scopes</b>, and choose <b>Release</b>.
        <CodeBlock className="my-2 text-ink" text={[...NEEDED_SCOPES, ...Object.keys(WANTED_SCOPES)].join(",")} />
        If Shopify does not grant <code>read_all_orders</code>, leave it out: {WANTED_SCOPES.read_all_orders} without
        it.
      </li>
      <li>
        On the app’s home page, choose <b>Install app</b>, and pick your store.
      </li>
      <li>
        Under the app’s <b>API access</b>, switch on <b>Protected customer data</b>, with name, email, phone and
        address. The test says if that is still needed.
      </li>
      <li>
        Copy the <b>Client ID</b> and the <b>Secret</b> from the app’s <b>Settings</b> into the form below.
      </li>
      <li>
        This one can wait. <ShopifyPrivacyStep publicUrl={publicUrl} />
      </li>
    </ol>
  );
}

function WooCommerceSteps(): ReactNode {
  return (
    <ol className={LIST}>
      <li>
        In WordPress, under <b>Settings → Permalinks</b>, choose anything but <b>Plain</b>. The site needs HTTPS, and
        WooCommerce 10.0 or later.
      </li>
      <li>
        Under <b>WooCommerce → Settings → Advanced → REST API</b>, choose <b>Add key</b>.
      </li>
      <li>
        Pick an administrator or a shop manager as its <b>User</b>, set <b>Permissions</b> to <b>Read/Write</b>, and
        choose <b>Generate API key</b>.
      </li>
      <li>
        Copy the <b>Consumer key</b> and the <b>Consumer secret</b> into the form below. WooCommerce shows them only
        once.
      </li>
      <li>
        Under <b>Advanced → Features</b>, leave <b>Order Attribution</b> on, so that Reports can credit orders to the
        chat.
      </li>
    </ol>
  );
}

export function ConnectSteps({ kind, publicUrl }: { kind: StoreKind; publicUrl: string }): ReactNode {
  return kind === "shopify" ? <ShopifySteps publicUrl={publicUrl} /> : <WooCommerceSteps />;
}
