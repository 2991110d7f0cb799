"use client";

import { type ReactNode, useState } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code-block";
import { ConfirmDialog } from "@/components/ui/form/dialogs";
import { Page } from "@/components/ui/page";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import { revealWidgetSecretContract } from "@/lib/core/contracts/widget";
import { shopSetting } from "@/lib/core/settings/shop";
import { widgetSetting } from "@/lib/core/settings/widget";
import { SettingsForm } from "./settings-form";
import { useSetting } from "./use-setting";
import { WidgetSnippet } from "./widget-snippet";

/** The real frame, with this page standing in for the loader. */
function Preview(): ReactNode {
  const shop = useSetting(shopSetting).data;
  function actAsHost(frame: HTMLIFrameElement): () => void {
    function answer({ source, data }: MessageEvent): void {
      if (source !== frame.contentWindow || data?.type !== "throughline:ready") return;
      frame.contentWindow?.postMessage(
        { type: "throughline:host", open: true, customerToken: null },
        window.location.origin,
      );
    }
    window.addEventListener("message", answer);
    return () => window.removeEventListener("message", answer);
  }
  return (
    <section aria-label="Preview" className="flex flex-col gap-2">
      <div className="flex items-center justify-between">
        <p className="text-faint text-xs">A live preview: messages are real.</p>
        <ButtonLink size="sm" variant="ghost" href="/console/settings/shop">
          Change the look
        </ButtonLink>
      </div>
      {shop && (
        <iframe
          key={JSON.stringify(shop)}
          ref={actAsHost}
          src="/embed"
          title="Widget preview"
          className="h-150 w-full rounded-2xl border shadow-overlay"
        />
      )}
    </section>
  );
}

function CustomerSecret({ snippet }: { snippet: string }): ReactNode {
  const reveal = useApiMutation(revealWidgetSecretContract);
  const [rotating, setRotating] = useState(false);
  return (
    <Card title="Signed-in customers" description="Bring a customer's conversation and orders to any device.">
      <div className="flex flex-col gap-3">
        <p className="text-muted">
          On your server, sign an HS256 JSON Web Token with the secret. Give it the customer's id as <code>sub</code>{" "}
          and an <code>exp</code> within 24 hours, and add it to the tag.
        </p>
        <CodeBlock text={snippet} />
        {reveal.data && <CodeBlock text={reveal.data.secret} />}
        <div className="flex flex-wrap gap-2">
          {!reveal.data && (
            <Button busy={reveal.isPending} onClick={() => reveal.mutate({}, { onError: toast.error })}>
              Show the secret
            </Button>
          )}
          <Button variant="ghost" onClick={() => setRotating(true)}>
            Replace the secret
          </Button>
        </div>
      </div>
      <ConfirmDialog
        open={rotating}
        onClose={() => setRotating(false)}
        title="Replace the secret?"
        description="Tokens signed with the old one stop working at once. Until your site has the new one, customers on a new device chat as guests."
        submitLabel="Replace it"
        danger
        onSubmit={() => reveal.mutateAsync({ body: { rotate: true } })}
      />
    </Card>
  );
}

export function WidgetSettings({ publicUrl }: { publicUrl: string }): ReactNode {
  const snippet = (attributes: string): string => `<script async src="${publicUrl}/widget.js"${attributes}></script>`;
  return (
    <Page title="Widget" description="The chat, on your own site">
      <div className="grid items-start gap-6 xl:grid-cols-[minmax(0,1fr)_23rem]">
        <div className="flex min-w-0 flex-col gap-4">
          <WidgetSnippet snippet={snippet("")} />
          <SettingsForm setting={widgetSetting} title="Where it appears">
            {(form) => (
              <>
                <form.Lines
                  name="origins"
                  label="Allowed sites"
                  placeholder="https://shop.example.com"
                  hint="One a line. With and without www count as two."
                />
                <form.Select
                  name="side"
                  label="Launcher"
                  options={[
                    { value: "right", label: "Bottom right" },
                    { value: "left", label: "Bottom left" },
                  ]}
                />
              </>
            )}
          </SettingsForm>
          <CustomerSecret snippet={snippet(' data-customer-token="…"')} />
        </div>
        <Preview />
      </div>
    </Page>
  );
}
