"use client";

import { RefreshCw } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Status, type Tone } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DescriptionList } from "@/components/ui/description-list";
import { ConfirmDialog, FormDialog } from "@/components/ui/form/dialogs";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import { RelativeTime } from "@/components/ui/relative-time";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import { connectStoreContract, disconnectStoreContract, syncStoreContract } from "@/lib/core/contracts/store";
import { countOf } from "@/lib/core/text";
import { CredentialFields, useCredentialsForm } from "./credential-fields";
import { StoreWarnings } from "./store-warnings";
import type { ConnectedStore } from "./use-store";

const STATUSES: Record<ConnectedStore["status"], [Tone, string]> = {
  disconnected: ["neutral", "Disconnected"],
  syncing: ["info", "Syncing"],
  connected: ["success", "Connected"],
  unreachable: ["warning", "Not answering"],
  revoked: ["danger", "Access refused"],
};

const WEBHOOKS: Record<ConnectedStore["webhooks"]["status"] | "revoked", [Tone, string, string]> = {
  live: ["success", "Live", "Changes arrive as they are made."],
  off: ["neutral", "Off", "The store cannot call this server, so changes arrive with the next sync."],
  dead: ["warning", "Missing changes", "They are being set up again, and each sync catches up meanwhile."],
  revoked: ["neutral", "Paused", "No change can be read until the store lets us in again."],
};

type Props = { store: ConnectedStore };

function SyncProgress({ store: { progress, syncedAt } }: Props): ReactNode {
  const { done = 0, total = 0 } = progress ?? {};
  // Products can be added to the store while it is being read.
  const percent = total > 0 ? Math.min(100, Math.floor((done / total) * 100)) : 0;
  return (
    <div className="flex flex-col gap-2">
      <p className="flex justify-between font-medium">
        Reading the catalogue
        <span className="text-muted tabular-nums">
          {total > 0 ? `${Math.min(done, total).toLocaleString("en")} of ${total.toLocaleString("en")}` : "Starting"}
        </span>
      </p>
      <ProgressBar label="Sync" percent={percent} />
      {!syncedAt && <p className="text-faint text-xs">Buyers find products as they arrive. You can leave this page.</p>}
    </div>
  );
}

function Trouble({ store: { status, trouble, platform } }: Props): ReactNode {
  if (status === "revoked")
    return (
      <Notice tone="danger" title={`${platform} no longer lets us in`}>
        {trouble} Until you mend that or replace the credentials, buyers who ask about an order are offered a person.
      </Notice>
    );
  return (
    trouble && (
      <Notice tone="warning" title={`The last call to ${platform} failed`}>
        {trouble} It will be tried again.
      </Notice>
    )
  );
}

function Facts({ store: { url, status, products, syncedAt, throttledAt, webhooks } }: Props): ReactNode {
  const [tone, label, meaning] = WEBHOOKS[status === "revoked" ? status : webhooks.status];
  return (
    <DescriptionList
      items={[
        {
          label: "Address",
          value: (
            <a href={url} target="_blank" rel="noreferrer" className="link">
              {url}
            </a>
          ),
        },
        {
          label: "Catalogue",
          value: (
            <Link href="/console/products" className="link">
              {countOf(products, "product")}
            </Link>
          ),
        },
        { label: "Last synced", value: syncedAt ? <RelativeTime at={syncedAt} /> : "Not yet" },
        {
          label: "Webhooks",
          value: (
            <>
              <Status tone={tone}>{label}</Status> <span className="text-muted">{meaning}</span>
            </>
          ),
        },
        webhooks.lastAt !== null && { label: "Last webhook", value: <RelativeTime at={webhooks.lastAt} /> },
        { label: "Last throttled", value: throttledAt ? <RelativeTime at={throttledAt} /> : "Never" },
      ]}
    />
  );
}

function ReplaceDialog({ store: { kind, url }, onClose }: Props & { onClose: () => void }): ReactNode {
  const form = useCredentialsForm(kind, url);
  const replace = useApiMutation(connectStoreContract);
  return (
    <FormDialog
      form={form}
      onClose={onClose}
      title="Replace the credentials"
      description="The new ones are tested first. If they fail, the old ones stay."
      submitLabel="Test and replace"
      onSubmit={(body) => replace.mutateAsync({ body }).then(() => toast.success("Credentials replaced"))}
    >
      <CredentialFields form={form} kind={kind} />
    </FormDialog>
  );
}

export function StoreStatus({ store }: Props): ReactNode {
  const { name, platform, status, progress, warnings } = store;
  const [tone, label] = STATUSES[status];
  const [asking, setAsking] = useState<"replace" | "disconnect" | null>(null);
  const sync = useApiMutation(syncStoreContract);
  const disconnect = useApiMutation(disconnectStoreContract);
  const isSyncing = status === "syncing" || (progress !== null && status !== "revoked");
  const close = (): void => setAsking(null);
  return (
    <Card flush title={name} description={platform} actions={<Status tone={tone}>{label}</Status>}>
      <div className="flex flex-col gap-4 p-4">
        <Trouble store={store} />
        {isSyncing && <SyncProgress store={store} />}
        <Facts store={store} />
        <StoreWarnings warnings={warnings} />
      </div>
      <div className="flex flex-wrap gap-2 border-t bg-sunken/50 px-4 py-2.5">
        <Button
          icon={RefreshCw}
          busy={sync.isPending}
          onClick={() => sync.mutate({}, { onSuccess: () => toast.success("Sync started"), onError: toast.error })}
        >
          Sync now
        </Button>
        <Button variant={status === "revoked" ? "primary" : "secondary"} onClick={() => setAsking("replace")}>
          Replace credentials
        </Button>
        <Button variant="ghost" className="sm:ml-auto" onClick={() => setAsking("disconnect")}>
          Disconnect
        </Button>
      </div>
      {asking === "replace" && <ReplaceDialog store={store} onClose={close} />}
      <ConfirmDialog
        danger
        open={asking === "disconnect"}
        onClose={close}
        title={`Disconnect ${name}?`}
        description="Its products leave the chat, and its credentials are deleted. Conversations and orders stay on record, but the orders are no longer kept up to date. The products that connecting unpublished come back, unless it changed your currency."
        submitLabel="Disconnect"
        onSubmit={() => disconnect.mutateAsync({})}
      />
    </Card>
  );
}
