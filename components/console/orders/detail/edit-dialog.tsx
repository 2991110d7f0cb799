"use client";

import { Trash2 } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useWatch } from "react-hook-form";
import { z } from "zod";
import { IconButton } from "@/components/ui/button";
import { errorMessage } from "@/components/ui/error-message";
import { Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { Notice } from "@/components/ui/notice";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import { editOrderContract, priceEditContract } from "@/lib/core/contracts/after-sale";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { LIMITS } from "@/lib/core/limits";
import { EditPreview } from "./edit-preview";
import { changedLines, type EditRow, editRowSchema, rowsOf, withOneMore } from "./edit-rows";
import type { TaskProps } from "./status-dialogs";
import { VariantSearch, VariantSelect } from "./variant-pickers";

const EDIT = z.object({
  rows: editRowSchema.array(),
  note: editOrderContract.body.shape.note,
  totalMinor: z
    .int()
    .nullish()
    .refine((total): boolean => typeof total === "number", "There is no new total to save yet"),
});

type RowProps = { order: OrderDetail; row: EditRow; onChange: (change: Partial<EditRow>) => void };

function Row({ order, row: { lineId, variantId, title, quantity, insteadId }, onChange }: RowProps): ReactNode {
  const count = (typed: string): number => Math.max(0, Math.min(Math.floor(Number(typed)), LIMITS.lineQuantity));
  return (
    <li className="flex items-center gap-2 py-1.5">
      {lineId ? (
        <VariantSelect
          order={order}
          line={{ id: lineId, title, variantId }}
          ownLabel={title}
          value={insteadId}
          onChange={(picked) => onChange({ insteadId: picked })}
        />
      ) : (
        <span className="wrap-anywhere min-w-0 flex-1">{title}</span>
      )}
      <Input
        type="number"
        aria-label={`Units of ${title}`}
        min={0}
        max={LIMITS.lineQuantity}
        placeholder="0"
        value={quantity || ""}
        onChange={({ target }) => onChange({ quantity: count(target.value) })}
        className="w-16 text-right"
      />
      <IconButton
        icon={Trash2}
        label={`Remove ${title}`}
        disabled={quantity === 0}
        onClick={() => onChange({ quantity: 0 })}
      />
    </li>
  );
}

export function EditDialog({ order, onClose }: TaskProps): ReactNode {
  const params = { id: order.id };
  const edit = useApiMutation(editOrderContract);
  const form = useSchemaForm(EDIT, { rows: rowsOf(order.lines), totalMinor: null });
  const { control, setValue, clearErrors } = form;
  const lines = changedLines(useWatch({ control, name: "rows" }));
  const isChanged = lines.length > 0;
  const price = useApi(
    priceEditContract,
    { params, body: { lines } },
    { enabled: isChanged && !edit.isPending && !edit.isSuccess, keepPrevious: true },
  );
  // Empty while the next price is on its way, so that only a total that has been seen is sent.
  const seenMinor = isChanged && price.isSuccess && !price.isPlaceholderData ? price.data.totalMinor : null;
  useEffect(() => {
    setValue("totalMinor", seenMinor);
    clearErrors("totalMinor");
  }, [seenMinor, setValue, clearErrors]);

  function preview(): ReactNode {
    if (!isChanged) return <p className="text-faint">Change an item to see the new total.</p>;
    if (price.error) return <Notice tone="warning">{errorMessage(price.error)}</Notice>;
    if (!price.data) return <p className="text-faint">Working out the new total…</p>;
    return <EditPreview order={order} price={price.data} isStale={price.isPlaceholderData} />;
  }

  return (
    <FormDialog
      form={form}
      size="lg"
      onClose={onClose}
      title={`Edit the items of order ${order.number}`}
      description="What stays keeps its price, and what you add costs today's. The buyer is told."
      submitLabel="Save the changes"
      onSubmit={({ note, totalMinor }) =>
        edit.mutateAsync({ params, body: { lines, note, totalMinor: totalMinor ?? undefined } })
      }
    >
      <form.Custom name="rows" label="Items">
        {(rows, onChange) => (
          <>
            <ul className="mb-2 divide-y border-y">
              {rows.map((row) => (
                <Row
                  key={row.lineId ?? row.variantId}
                  order={order}
                  row={row}
                  onChange={(change) => onChange(rows.map((each) => (each === row ? { ...row, ...change } : each)))}
                />
              ))}
            </ul>
            <VariantSearch order={order} onPick={(variant) => onChange(withOneMore(rows, variant))} />
          </>
        )}
      </form.Custom>
      <form.Custom name="totalMinor" label="After the change">
        {preview}
      </form.Custom>
      <form.Textarea name="note" label="Note to the buyer" optional rows={2} />
    </FormDialog>
  );
}
