"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { errorMessage } from "@/components/ui/error-message";
import { Form, FormError, SubmitButton } from "@/components/ui/form/form";
import { Notice } from "@/components/ui/notice";
import { callApi } from "@/lib/client/api/call";
import { useApiMutation } from "@/lib/client/api/hooks";
import type { ResponseOf } from "@/lib/core/contracts/contract";
import { connectStoreContract, testStoreContract } from "@/lib/core/contracts/store";
import { sameValue } from "@/lib/core/edits";
import { countOf } from "@/lib/core/text";
import {
  STORE_NAMES,
  type StoreCredentials,
  type StoreKind,
  storeCredentialsSchema,
} from "@/lib/core/vocabulary/stores";
import { CredentialFields, useCredentialsForm } from "./credential-fields";
import { StoreWarnings } from "./store-warnings";

const ADDRESSES: Record<StoreKind, { placeholder: string; hint: string }> = {
  shopify: {
    placeholder: "https://your-store.myshopify.com",
    hint: "The myshopify.com one, under Settings → Domains, even if buyers use another.",
  },
  woocommerce: { placeholder: "https://shop.example.com", hint: "The site’s home page." },
};

type Tested = { credentials: StoreCredentials; found: ResponseOf<typeof testStoreContract> };

function bringIntoView(node: HTMLElement | null): void {
  node?.scrollIntoView({ block: "nearest" });
}

function Outcome({ credentials, found }: Tested): ReactNode {
  const { name, currency, previousCurrency, products, unpublishes, warnings } = found;
  const platform = STORE_NAMES[credentials.kind];
  const connect = useApiMutation(connectStoreContract);
  return (
    <div ref={bringIntoView} className="flex flex-col gap-3">
      <Notice tone="success" title={`${name} answered`}>
        It has {countOf(products, "product")}, priced in {currency}.
      </Notice>
      <StoreWarnings warnings={warnings} />
      <Notice tone="warning" title="What connecting changes">
        <ul className="list-disc pl-4">
          {unpublishes > 0 && (
            <li>The {countOf(unpublishes, "product")} published here will be unpublished, but not deleted.</li>
          )}
          {previousCurrency && (
            <li>
              Your currency changes from {previousCurrency} to {currency}. Amounts in your settings are not converted.
            </li>
          )}
          <li>Products are copied from {platform}, and can be changed only there.</li>
          <li>Buyers pay on {platform}’s checkout, with its shipping, tax and discounts.</li>
          <li>The store’s policies become articles, and imported orders are matched to its own by number.</li>
        </ul>
      </Notice>
      {connect.error && <Notice tone="danger">{errorMessage(connect.error)}</Notice>}
      <Button
        once
        variant="primary"
        className="self-end"
        busy={connect.isPending || connect.isSuccess}
        onClick={() => connect.mutate({ body: credentials })}
      >
        Connect
      </Button>
    </div>
  );
}

/** Connect is offered only for credentials that have just passed the test, so nobody misses the warning. */
export function ConnectForm({ kind }: { kind: StoreKind }): ReactNode {
  const form = useCredentialsForm(kind);
  const [tested, setTested] = useState<Tested | null>(null);
  const typed = storeCredentialsSchema.safeParse(form.watch()).data;
  const passed = tested && typed && sameValue(tested.credentials, typed) ? tested : null;

  async function test(credentials: StoreCredentials): Promise<void> {
    setTested(null);
    setTested({ credentials, found: await callApi(testStoreContract, { body: credentials }) });
  }

  return (
    <Form form={form} onSubmit={test}>
      <form.Text name="url" label="Store address" inputMode="url" {...ADDRESSES[kind]} />
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <CredentialFields form={form} kind={kind} />
      </div>
      <FormError />
      <div className="flex items-center justify-end gap-3">
        <p className="flex-1 text-faint text-xs">The test changes nothing, here or in the store.</p>
        <SubmitButton variant={passed ? "secondary" : "primary"}>Test</SubmitButton>
      </div>
      {passed && <Outcome {...passed} />}
    </Form>
  );
}
