import type { ReactNode } from "react";
import { Picture } from "@/components/chat/surfaces/picture";
import { Badge, Status } from "@/components/ui/badge";
import type { Column } from "@/components/ui/data-table";
import type { ProductItem } from "@/lib/core/contracts/catalog";
import { formatMoney } from "@/lib/core/money";

export function stockOf({ stock }: Pick<ProductItem, "stock">): ReactNode {
  if (stock === null) return <span className="text-faint">No limit</span>;
  return stock === 0 ? <Badge tone="warning">Sold out</Badge> : stock.toLocaleString("en");
}

function priceOf({ lowestPriceMinor, highestPriceMinor, currency }: ProductItem): string {
  return [...new Set([lowestPriceMinor, highestPriceMinor])].map((minor) => formatMoney(minor, currency)).join(" – ");
}

export const COLUMNS = {
  product: {
    header: "Product",
    grow: true,
    cell: ({ title, imageUrl, sample, sellerId }) => (
      <span className="flex items-center gap-2.5">
        <Picture key={imageUrl} url={imageUrl} className="size-8 rounded-md" />
        <span className="truncate">{title}</span>
        {(sample || sellerId) && <Badge className="max-md:hidden">{sample ? "Sample" : "Seller's"}</Badge>}
      </span>
    ),
  },
  status: {
    header: "Status",
    hideBelow: "sm",
    cell: ({ published }) => (
      <Status tone={published ? "success" : "neutral"}>{published ? "Published" : "Unpublished"}</Status>
    ),
  },
  category: {
    header: "Category",
    hideBelow: "lg",
    className: "max-w-48 truncate text-muted",
    cell: ({ category }) => category,
  },
  brand: { header: "Brand", hideBelow: "xl", className: "max-w-48 truncate text-muted", cell: ({ brand }) => brand },
  variants: { header: "Variants", align: "right", hideBelow: "md", cell: ({ variants }) => variants },
  stock: { header: "Stock", align: "right", hideBelow: "sm", cell: stockOf },
  price: { header: "Price", align: "right", cell: priceOf },
} satisfies Record<string, Column<ProductItem>>;
