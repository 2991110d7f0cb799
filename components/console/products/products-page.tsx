"use client";

import { Download, Plus, Store, Tag, Upload } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactNode, useState } from "react";
import { useStore } from "@/components/console/settings/store/use-store";
import { Button, ButtonLink, buttonClass } from "@/components/ui/button";
import { DataTable } from "@/components/ui/data-table";
import { FilterBar, FilterSelect, SearchBox } from "@/components/ui/filter-bar";
import { ConfirmDialog } from "@/components/ui/form/dialogs";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { filterParam, PUSH, textParam } from "@/components/ui/url-params";
import { apiUrl } from "@/lib/client/api/call";
import { useApiList, useApiMutation } from "@/lib/client/api/hooks";
import {
  deleteProductContract,
  exportCatalogContract,
  listProductsContract,
  type ProductDetail,
} from "@/lib/core/contracts/catalog";
import { COLUMNS } from "./columns";
import { ImportDialog } from "./import-dialog";
import { NEW_PRODUCT, ProductDialog } from "./product-dialog";

const STATUSES = [
  { value: "published", label: "Published" },
  { value: "unpublished", label: "Unpublished" },
  { value: "sold_out", label: "Sold out" },
] as const;

export function ProductsPage(): ReactNode {
  const [{ search, status, product }, change] = useQueryStates({
    search: textParam,
    status: filterParam(STATUSES.map(({ value }) => value)),
    product: textParam,
  });
  const products = useApiList(listProductsContract, {
    query: { search, status: status || undefined },
  });
  const store = useStore();
  const remove = useApiMutation(deleteProductContract);
  const [importing, setImporting] = useState(false);
  const [deleting, setDeleting] = useState<ProductDetail | null>(null);
  const close = (): void => void change({ product: null });
  const importButton = (label: string): ReactNode => (
    <Button icon={Upload} onClick={() => setImporting(true)}>
      {label}
    </Button>
  );

  return (
    <Page
      title="Products"
      layout="flush"
      actions={
        <>
          <a href={apiUrl(exportCatalogContract)} download className={buttonClass()}>
            <Download aria-hidden className="size-3.5" />
            Export
          </a>
          {store && (
            <ButtonLink icon={Store} href="/console/settings/store">
              Synced from {store.platform}
            </ButtonLink>
          )}
          {store === null && (
            <>
              {importButton("Import")}
              <Button variant="primary" icon={Plus} onClick={() => change({ product: NEW_PRODUCT }, PUSH)}>
                New product
              </Button>
            </>
          )}
        </>
      }
      toolbar={
        <FilterBar>
          <SearchBox
            label="Search products"
            placeholder="Title, category, brand or SKU"
            value={search}
            onChange={(text) => change({ search: text })}
          />
          <FilterSelect
            label="Status"
            value={status}
            options={STATUSES}
            onChange={(value) => change({ status: value })}
          />
        </FilterBar>
      }
    >
      <QueryState
        query={products}
        onClearFilters={(search || status) && (() => change({ search: null, status: null }))}
        empty={{
          icon: Tag,
          title: "No products yet",
          description: store
            ? `They appear here as they are read from ${store.platform}.`
            : "Connect your Shopify or WooCommerce store, import a file, or add them one by one.",
          action: !store && (
            <div className="flex flex-wrap justify-center gap-2">
              <ButtonLink icon={Store} href="/console/settings/store">
                Connect a store
              </ButtonLink>
              {importButton("Import a file")}
            </div>
          ),
        }}
      >
        {(rows) => (
          <DataTable
            label="Products"
            rows={rows}
            columns={Object.values(COLUMNS)}
            rowKey={({ productId }) => productId}
            activeKey={product}
            onRowClick={({ productId }) => change({ product: productId }, PUSH)}
            more={products}
          />
        )}
      </QueryState>
      {product && !(store && product === NEW_PRODUCT) && (
        <ProductDialog
          key={product}
          productId={product}
          onClose={close}
          onDelete={(detail) => {
            close();
            setDeleting(detail);
          }}
        />
      )}
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
      {deleting && (
        <ConfirmDialog
          danger
          onClose={() => setDeleting(null)}
          title={`Delete “${deleting.title}”?`}
          description="It leaves every cart at once. Past orders keep their lines. To keep it for later, unpublish it instead."
          submitLabel="Delete"
          onSubmit={() => remove.mutateAsync({ params: { id: deleting.productId } })}
        />
      )}
    </Page>
  );
}
