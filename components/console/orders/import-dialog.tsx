"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field, Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useApiMutation } from "@/lib/client/api/hooks";
import { importOrdersContract } from "@/lib/core/contracts/external-orders";
import { LIMITS } from "@/lib/core/limits";
import { countOf } from "@/lib/core/text";

const PROBLEMS_SHOWN = 100;

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { mutate, data, error, isPending } = useApiMutation(importOrdersContract);
  const upload = (values: FormData): void => mutate({ body: values.get("file") as File });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Import orders from Shopify"
      description="Buyers can then track them with a code sent to their email. Importing again updates them, and no stock moves."
    >
      <form action={upload} className="flex flex-col gap-4">
        <Field
          label="Orders export"
          hint={`In Shopify: Orders, Export, CSV. Up to ${LIMITS.ordersFileBytes / 2 ** 20} MB.`}
        >
          <Input
            name="file"
            type="file"
            accept=".csv,text/csv"
            required
            className="w-full py-1 file:mr-3 file:font-medium"
          />
        </Field>
        {error && <Notice tone="danger">{error.message}</Notice>}
        {data && (
          <Notice tone="success" title={`${countOf(data.orders, "order")} read`}>
            {data.created} new, {data.updated} updated, {data.unchanged + data.stale} unchanged.
          </Notice>
        )}
        {data && data.problems.length > 0 && (
          <Notice tone="warning" title={`${countOf(data.problems.length, "row")} to check`}>
            <ul>
              {data.problems.slice(0, PROBLEMS_SHOWN).map(({ row, message }) => (
                <li key={row} className="mt-1">
                  Row {row}: {message}
                </li>
              ))}
            </ul>
          </Notice>
        )}
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>{data ? "Done" : "Cancel"}</Button>
          <Button type="submit" variant="primary" busy={isPending}>
            Import
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
