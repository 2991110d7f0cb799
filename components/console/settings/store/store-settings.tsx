"use client";

import { parseAsStringLiteral, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { Segmented } from "@/components/ui/tabs";
import { useApi } from "@/lib/client/api/hooks";
import { readStoreContract } from "@/lib/core/contracts/store";
import { STORE_NAMES, storeKindSchema } from "@/lib/core/vocabulary/stores";
import { AllowStore } from "./allow-store";
import { ConnectForm } from "./connect-form";
import { ConnectSteps, ShopifyPrivacyStep } from "./connect-steps";
import { StoreApprovals } from "./store-approvals";
import { StoreStatus } from "./store-status";
import { asConnected, type ConnectedStore } from "./use-store";

const PLATFORMS = storeKindSchema.options.map((value) => ({ value, label: STORE_NAMES[value] }));
const platformParam = parseAsStringLiteral(storeKindSchema.options).withDefault("shopify");

type Props = { publicUrl: string };

function Connect({ publicUrl }: Props): ReactNode {
  const [kind, choose] = useQueryState("platform", platformParam);
  return (
    <>
      <p className="text-muted">
        Connect your store, and the assistant sells from its catalogue, hands carts to its checkout, and finds and
        changes its orders.
      </p>
      <Segmented label="Platform" value={kind} onChange={choose} options={PLATFORMS} className="self-start" />
      <Card title={`In ${STORE_NAMES[kind]}`}>
        <ConnectSteps kind={kind} publicUrl={publicUrl} />
      </Card>
      <Card title="Test and connect">
        <ConnectForm key={kind} kind={kind} />
      </Card>
    </>
  );
}

function Connected({ store, publicUrl }: Props & { store: ConnectedStore }): ReactNode {
  return (
    <>
      <StoreStatus store={store} />
      <StoreApprovals kind={store.kind} />
      <Card
        title="The chat on your store"
        actions={
          <ButtonLink size="sm" href="/console/settings/widget">
            Get the snippet
          </ButtonLink>
        }
      >
        <div className="flex flex-col gap-3">
          <p className="text-muted">
            Paste one line into your theme. The chat then knows which product’s page it is on.
          </p>
          <AllowStore />
        </div>
      </Card>
      {store.kind === "shopify" && (
        <Card title="Privacy requests">
          <div className="text-muted">
            <ShopifyPrivacyStep publicUrl={publicUrl} />
          </div>
        </Card>
      )}
    </>
  );
}

export function StoreSettings({ publicUrl }: Props): ReactNode {
  const query = useApi(readStoreContract, {});
  const store = query.data && asConnected(query.data);
  return (
    // Connect is at the foot of the page, and the progress bar at the head: a new page starts at its top.
    <Page key={store?.url} title="Store" layout="narrow">
      <QueryState query={query}>
        {() => (store ? <Connected store={store} publicUrl={publicUrl} /> : <Connect publicUrl={publicUrl} />)}
      </QueryState>
    </Page>
  );
}
