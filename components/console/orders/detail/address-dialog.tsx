"use client";

import type { ReactNode } from "react";
import { Field, Input, Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { useApiMutation } from "@/lib/client/api/hooks";
import { COUNTRIES } from "@/lib/client/chat/countries";
import { correctAddressContract } from "@/lib/core/contracts/orders";
import { type Address, addressDraftSchema } from "@/lib/core/vocabulary/address";
import type { TaskProps } from "./status-dialogs";

const FIELDS: { name: keyof Address; label: string; optional?: true }[] = [
  { name: "name", label: "Name" },
  { name: "phone", label: "Phone", optional: true },
  { name: "line1", label: "Address" },
  { name: "line2", label: "Second line", optional: true },
  { name: "city", label: "Town or city" },
  { name: "region", label: "State or region" },
  { name: "postalCode", label: "Postcode" },
];

export function AddressDialog({ order, onClose }: TaskProps): ReactNode {
  const correct = useApiMutation(correctAddressContract);
  const address: Partial<Address> = order.requestedAddress ?? order.address ?? { email: order.email ?? "" };
  const submit = (values: FormData): Promise<unknown> =>
    correct.mutateAsync({ params: { id: order.id }, body: addressDraftSchema.parse(Object.fromEntries(values)) });
  return (
    <FormDialog
      open
      size="lg"
      onOpenChange={onClose}
      title="Correct the address"
      description="Shipping and tax stay as they were agreed. The buyer is told."
      submitLabel="Save the address"
      onSubmit={submit}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        {FIELDS.map(({ name, ...field }) => (
          <Field key={name} {...field}>
            <Input name={name} defaultValue={address[name]} maxLength={200} autoComplete="off" />
          </Field>
        ))}
        <Field label="Country">
          <Select name="country" defaultValue={address.country} options={COUNTRIES}>
            <option value="" />
          </Select>
        </Field>
      </div>
      <Field label="Email" hint="Whoever reads this mailbox can see and change the order.">
        <Input name="email" type="email" defaultValue={address.email} maxLength={200} autoComplete="off" />
      </Field>
    </FormDialog>
  );
}
