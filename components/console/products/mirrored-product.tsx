"use client";

import { ArrowUpRight } from "lucide-react";
import type { ReactNode } from "react";
import { Picture } from "@/components/chat/surfaces/picture";
import { buttonClass } from "@/components/ui/button";
import { type Column, DataTable } from "@/components/ui/data-table";
import { DescriptionList } from "@/components/ui/description-list";
import { Dialog } from "@/components/ui/dialog";
import type { ProductDetail } from "@/lib/core/contracts/catalog";
import { formatMoney } from "@/lib/core/money";
import { isWebAddress } from "@/lib/core/text";
import { stockOf } from "./columns";

function columnsOf({ optionNames, currency }: ProductDetail): Column<ProductDetail["variants"][number]>[] {
  return [
    {
      header: optionNames.join(", ") || "Variant",
      grow: true,
      cell: ({ options }) => options.join(", ") || "Only one",
    },
    { header: "SKU", hideBelow: "sm", className: "max-w-48 truncate text-muted", cell: ({ sku }) => sku },
    { header: "Stock", align: "right", cell: stockOf },
    { header: "Price", align: "right", cell: ({ priceMinor }) => formatMoney(priceMinor, currency) },
  ];
}

/** What the assistant knows of a connected store's product. */
export function MirroredProduct({ product, onClose }: { product: ProductDetail; onClose: () => void }): ReactNode {
  const { title, imageUrl, url, published, category, brand, tags, description, variants } = product;
  return (
    <Dialog
      open
      size="lg"
      onOpenChange={onClose}
      title={title}
      description="Copied from your store. Change it there, and it follows here."
      footer={
        isWebAddress(url) && (
          <a href={url} target="_blank" rel="noreferrer" className={buttonClass()}>
            View in the store <ArrowUpRight aria-hidden className="size-3.5" />
          </a>
        )
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a dialog with no controls. */}
      <div tabIndex={0} className="flex flex-col gap-4">
        <div className="flex items-start gap-4">
          <Picture url={imageUrl} className="size-24 rounded-lg" />
          <DescriptionList
            className="min-w-0 flex-1"
            items={[
              { label: "Status", value: published ? "Published" : "Unpublished" },
              { label: "Category", value: category },
              { label: "Brand", value: brand },
              { label: "Tags", value: tags.join(", ") || null },
            ]}
          />
        </div>
        {description && <p className="wrap-anywhere whitespace-pre-line text-muted">{description}</p>}
        <div className="overflow-clip rounded-lg border">
          <DataTable
            label="Variants"
            rows={variants}
            columns={columnsOf(product)}
            rowKey={({ variantId }) => variantId}
          />
        </div>
      </div>
    </Dialog>
  );
}
