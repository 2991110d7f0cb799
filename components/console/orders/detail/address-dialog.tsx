"use client";

import { type ReactNode, useRef } from "react";
import { conflictsOf } from "@/components/ui/error-message";
import { FormDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { useApiMutation } from "@/lib/client/api/hooks";
import { countryOptions } from "@/lib/client/chat/countries";
import { checkAddress } from "@/lib/core/addresses/check-address";
import { correctAddressContract } from "@/lib/core/contracts/orders";
import { type AddressDraft, everyFieldOf } from "@/lib/core/vocabulary/address";
import type { TaskProps } from "./status-dialogs";

/** The server's own check, so that each mistake shows beside its field. */
const SCHEMA = correctAddressContract.body.omit({ expected: true }).superRefine((draft, context) => {
  const checked = checkAddress(draft);
  for (const [field, message] of Object.entries("errors" in checked ? checked.errors : {}))
    context.addIssue({ code: "custom", path: [field], message });
});

export function AddressDialog({ order, onClose }: TaskProps): ReactNode {
  const correct = useApiMutation(correctAddressContract);
  const form = useSchemaForm(SCHEMA, order.requestedAddress ?? order.address ?? { email: order.email ?? "" });
  const seen = useRef(everyFieldOf(order.address));

  /** An address is saved whole, since half of one and half of another lead nowhere. */
  async function save(address: AddressDraft): Promise<void> {
    try {
      await correct.mutateAsync({ params: { id: order.id }, body: { ...address, expected: seen.current } });
    } catch (error) {
      for (const { path, current } of conflictsOf(error)) seen.current[path.join(".")] = current;
      throw error;
    }
  }

  return (
    <FormDialog
      form={form}
      size="lg"
      onClose={onClose}
      title="Correct the address"
      description="Shipping and tax stay as they were agreed. The buyer is told."
      submitLabel="Save the address"
      onSubmit={save}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <form.Text name="name" label="Name" />
        <form.Text name="phone" label="Phone" optional />
        <form.Text name="line1" label="Address" />
        <form.Text name="line2" label="Second line" optional />
        <form.Text name="city" label="Town or city" />
        <form.Text name="region" label="State or region" />
        <form.Text name="postalCode" label="Postcode" />
        <form.Select name="country" label="Country" options={countryOptions()} placeholder="" />
      </div>
      <form.Text
        name="email"
        label="Email"
        type="email"
        hint="Whoever reads this mailbox can see and change the order."
      />
    </FormDialog>
  );
}
