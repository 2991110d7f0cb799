"use client";

import { type ReactNode, useState } from "react";
import { Card } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code-block";
import { Notice } from "@/components/ui/notice";
import { Tabs } from "@/components/ui/tabs";
import { widgetSetting } from "@/lib/core/settings/widget";
import { STORE_NAMES, type StoreKind, storeKindSchema } from "@/lib/core/vocabulary/stores";
import { AllowStore } from "./store/allow-store";
import { useStore } from "./store/use-store";
import { useSetting } from "./use-setting";

type Site = StoreKind | "other";

const SITES: { value: Site; label: string }[] = [
  ...storeKindSchema.options.map((value) => ({ value, label: STORE_NAMES[value] })),
  { value: "other", label: "Another site" },
];

const WHERE: Record<Site, ReactNode> = {
  shopify: (
    <>
      <p>
        Under <b>Online Store → Themes</b>, choose <b>Edit code</b>, open <code>layout/theme.liquid</code>, and paste it
        just above <code>{"</body>"}</code>.
      </p>
      <p>Allow the domain that buyers see below, as well as the myshopify.com one.</p>
    </>
  ),
  woocommerce: (
    <p>
      Under <b>Appearance → Editor</b>, open the footer, add a <b>Custom HTML</b> block and paste it there. With a
      classic theme, put that block in a footer area under <b>Appearance → Widgets</b>.
    </p>
  ),
  other: (
    <>
      <p>
        Paste it just above <code>{"</body>"}</code> on every page. So that “does this come in blue?” works, mark one
        element of each product’s page with one of its SKUs:
      </p>
      <CodeBlock className="text-ink" text={'<main data-throughline-sku="MUG-BLUE">'} />
    </>
  ),
};

export function WidgetSnippet({ snippet }: { snippet: string }): ReactNode {
  const store = useStore();
  const unlisted = useSetting(widgetSetting).data?.origins.length === 0;
  const [chosen, choose] = useState<Site>();
  const site = chosen ?? store?.kind ?? "other";
  return (
    <Card title="Add it to your site" description="The same line goes on every page.">
      <div className="flex flex-col gap-3">
        <CodeBlock text={snippet} />
        <Tabs label="Where to paste it" value={site} onChange={choose} options={SITES} panelClassName="pt-3">
          <div className="flex flex-col gap-2 text-muted [&_b]:font-medium [&_b]:text-ink">
            {WHERE[site]}
            {site !== "other" && (
              <p>
                {site === store?.kind ? "The chat" : "Once the store is connected, the chat"} knows which product’s page
                it is on, with nothing more to add.
              </p>
            )}
          </div>
        </Tabs>
        <AllowStore />
        {unlisted && store === null && (
          <Notice tone="warning">It appears only on the sites listed below, and there are none yet.</Notice>
        )}
      </div>
    </Card>
  );
}
