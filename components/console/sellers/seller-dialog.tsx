import type { ReactNode } from "react";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import type { SellerFields } from "@/lib/core/contracts/sellers";

type SellerDialogProps = {
  /** Left out for a new one. */
  seller?: SellerFields;
  onSubmit: (fields: SellerFields) => Promise<unknown>;
  onClose: () => void;
};

export function SellerDialog({ seller, onSubmit, onClose }: SellerDialogProps): ReactNode {
  const submit = (values: FormData): Promise<unknown> =>
    onSubmit({
      name: String(values.get("name")),
      email: String(values.get("email")),
      commissionPercent: Number(values.get("commission")),
    });
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title={seller ? `Edit ${seller.name}` : "Add a seller"}
      description={seller ? undefined : "They get an email that says how to sign in from the chat."}
      submitLabel={seller ? "Save" : "Add seller"}
      onSubmit={submit}
    >
      <Field label="Name" hint="Buyers see it on products and messages.">
        <Input name="name" defaultValue={seller?.name} maxLength={80} autoComplete="off" required />
      </Field>
      <Field label="Email" hint="Whoever reads this inbox can sign in as the seller.">
        <Input name="email" type="email" defaultValue={seller?.email} autoComplete="off" required />
      </Field>
      <Field
        label="Commission (%)"
        hint="Of their items, before tax and shipping. An order keeps the rate at which it was paid."
      >
        <Input
          name="commission"
          type="number"
          min={0}
          max={100}
          step={0.01}
          defaultValue={seller?.commissionPercent ?? 10}
          required
        />
      </Field>
    </FormDialog>
  );
}
