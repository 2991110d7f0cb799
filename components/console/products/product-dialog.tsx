"use client";

import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Picture } from "@/components/chat/surfaces/picture";
import { useSetting } from "@/components/console/settings/use-setting";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field, Input, Textarea } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Notice } from "@/components/ui/notice";
import { Switch } from "@/components/ui/switch";
import { toast } from "@/components/ui/toast";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import {
  addProductContract,
  changeProductContract,
  type ProductDetail,
  readProductContract,
} from "@/lib/core/contracts/catalog";
import { LIMITS } from "@/lib/core/limits";
import { shopSetting } from "@/lib/core/settings/shop";
import { toDraft, toInput } from "./variant-drafts";
import { VariantsEditor } from "./variants-editor";

export const NEW_PRODUCT = "new";

type Actions = { onClose: () => void; onDelete: (product: ProductDetail) => void };

function listed(text: string): string[] {
  return [...new Set(text.split(",").map((each) => each.trim()))].filter(Boolean);
}

function ProductForm({
  product,
  currency,
  onClose,
  onDelete,
}: Actions & { product?: ProductDetail; currency: string }): ReactNode {
  const add = useApiMutation(addProductContract);
  const change = useApiMutation(changeProductContract);
  const [published, setPublished] = useState(product?.published ?? true);
  const [optionNames, setOptionNames] = useState(product?.optionNames ?? []);
  const [drafts, setDrafts] = useState(() =>
    (product?.variants ?? [undefined]).map((variant, key) => toDraft(key, currency, variant)),
  );
  const name = { maxLength: LIMITS.productNameCharacters };

  async function save(values: FormData): Promise<void> {
    const text = (field: string): string => String(values.get(field)).replaceAll("\r\n", "\n").trim();
    const body = {
      title: text("title"),
      description: text("description"),
      category: text("category"),
      brand: text("brand"),
      tags: listed(text("tags")),
      imageUrl: text("imageUrl") || null,
      published,
      optionNames,
      variants: drafts.map((draft) => toInput(draft, optionNames.length, currency)),
    };
    await (product ? change.mutateAsync({ params: { id: product.productId }, body }) : add.mutateAsync({ body }));
    toast.success(`Saved ${body.title}`);
  }

  return (
    <FormDialog
      open
      size="lg"
      onOpenChange={onClose}
      title={product?.title ?? "New product"}
      submitLabel="Save"
      onSubmit={save}
    >
      {product?.sample && (
        <Notice tone="neutral">This is a sample product. It goes when the sample shop is removed.</Notice>
      )}
      <div className="flex items-end gap-3">
        {product?.imageUrl && <Picture url={product.imageUrl} className="size-14 rounded-lg" />}
        <Field label="Title" className="flex-1">
          <Input name="title" required {...name} defaultValue={product?.title} />
        </Field>
      </div>
      <Field
        label="Description"
        hint="The assistant searches this and answers questions from it: say what it is for, its size and its care."
      >
        <Textarea
          name="description"
          maxLength={LIMITS.productDescriptionCharacters}
          defaultValue={product?.description}
        />
      </Field>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Category" optional>
          <Input name="category" {...name} defaultValue={product?.category ?? ""} />
        </Field>
        <Field label="Brand" optional>
          <Input name="brand" {...name} defaultValue={product?.brand ?? ""} />
        </Field>
        <Field label="Tags" optional>
          <Input name="tags" defaultValue={product?.tags.join(", ")} />
        </Field>
        <Field label="Picture address" optional>
          <Input name="imageUrl" inputMode="url" placeholder="https://" defaultValue={product?.imageUrl ?? ""} />
        </Field>
      </div>
      <Field label="Options" optional hint="What a buyer chooses between, such as “Colour, Size”.">
        <Input defaultValue={optionNames.join(", ")} onChange={({ target }) => setOptionNames(listed(target.value))} />
      </Field>
      <VariantsEditor optionNames={optionNames} currency={currency} drafts={drafts} onChange={setDrafts} />
      <Switch
        label="Published"
        hint="Buyers can find and order it."
        checked={published}
        onCheckedChange={setPublished}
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
