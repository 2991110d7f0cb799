"use client";

import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Picture } from "@/components/chat/surfaces/picture";
import { useSetting } from "@/components/console/settings/use-setting";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { conflictsOf } from "@/components/ui/error-message";
import { FormDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import {
  addProductContract,
  editProductContract,
  type ProductDetail,
  readProductContract,
} from "@/lib/core/contracts/catalog";
import type { Edit } from "@/lib/core/edits";
import { shopSetting } from "@/lib/core/settings/shop";
import type { ProductInput } from "@/lib/core/vocabulary/catalog";
import { MirroredProduct } from "./mirrored-product";
import { afterConflicts, productFormSchema, toEdit } from "./product-edit";
import { NEW_VARIANT, VariantsEditor } from "./variants-editor";

export const NEW_PRODUCT = "new";

type Actions = { onClose: () => void; onDelete: (product: ProductDetail) => void };

const BLANK = {
  title: "",
  description: "",
  published: true,
  giftCard: false,
  finalSale: false,
  variants: [NEW_VARIANT],
};

function ProductForm({
  product,
  currency,
  onClose,
  onDelete,
}: Actions & { product?: ProductDetail; currency: string }): ReactNode {
  const add = useApiMutation(addProductContract);
  const change = useApiMutation(editProductContract);
  const form = useSchemaForm(productFormSchema, product ?? BLANK);
  const [seen, setSeen] = useState(product?.variants ?? []);

  async function save(body: ProductInput, edit: Edit<ProductInput>): Promise<void> {
    try {
      if (product) await change.mutateAsync({ params: { id: product.productId }, body: toEdit(seen, body, edit) });
      else await add.mutateAsync({ body });
    } catch (error) {
      setSeen(afterConflicts(seen, body, conflictsOf(error)));
      throw error;
    }
    toast.success(`Saved ${body.title}`);
  }

  return (
    <FormDialog
      form={form}
      onSubmit={save}
      onClose={onClose}
      size="lg"
      title={product?.title ?? "New product"}
      submitLabel="Save"
    >
      {product?.sample && (
        <Notice tone="neutral">This is a sample product. It goes when the sample shop is removed.</Notice>
      )}
      <div className="flex items-end gap-3">
        {product?.imageUrl && <Picture url={product.imageUrl} className="size-14 rounded-lg" />}
        <form.Text name="title" label="Title" className="flex-1" />
      </div>
      <form.Textarea
        name="description"
        label="Description"
        aria-required={false}
        hint="The assistant searches this and answers questions from it: say what it is for, its size and its care."
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <form.Text name="category" label="Category" optional />
        <form.Text name="brand" label="Brand" optional />
        <form.List name="tags" label="Tags" optional />
        <form.Text name="imageUrl" label="Picture address" optional inputMode="url" placeholder="https://" />
      </div>
      <form.List
        name="optionNames"
        label="Options"
        optional
        hint="What a buyer chooses between, such as “Colour, Size”."
      />
      <VariantsEditor form={form} currency={currency} />
      <form.Switch name="published" label="Published" hint="Buyers can find and order it." />
      <form.Switch name="giftCard" label="Gift card" hint="It is neither taxed nor discounted." />
      <form.Switch
        name="finalSale"
        label="Final sale"
        hint="It cannot be returned just because it is unwanted or does not fit."
      />
      {product && (
        <Button variant="ghost" icon={Trash2} className="-ml-3 self-start" onClick={() => onDelete(product)}>
          Delete product
        </Button>
      )}
    </FormDialog>
  );
}

export function ProductDialog({ productId, ...actions }: Actions & { productId: string }): ReactNode {
  const isNew = productId === NEW_PRODUCT;
  const shop = useSetting(shopSetting);
  const detail = useApi(readProductContract, { params: { id: productId } }, { enabled: !isNew });
  if (isNew) return shop.data && <ProductForm currency={shop.data.currency} {...actions} />;
  if (detail.data?.mirrored) return <MirroredProduct product={detail.data} onClose={actions.onClose} />;
  // The form copies what it is given, so it must not start from an answer that was cached earlier.
  if (detail.data && (detail.isFetchedAfterMount || !detail.isFetching))
    return <ProductForm product={detail.data} currency={detail.data.currency} {...actions} />;
  return (
    detail.error && (
      <Dialog
        open
        onOpenChange={actions.onClose}
        title="This product did not load"
        description={detail.error.message}
      />
    )
  );
}
