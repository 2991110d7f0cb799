"use client";

import { type ReactNode, useState } from "react";
import { Checkbox } from "@/components/ui/checkbox";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Segmented } from "@/components/ui/tabs";
import { useApiMutation } from "@/lib/client/api/hooks";
import {
  addDestinationContract,
  changeDestinationContract,
  type Destination,
} from "@/lib/core/contracts/notifications";
import {
  type DestinationType,
  destinationTypeSchema,
  NOTIFICATION_KINDS,
  type NotificationKind,
  notificationKindSchema,
} from "@/lib/core/vocabulary/notifications";

export const DESTINATION_TYPES: Record<DestinationType, { label: string; target: string; example: string }> = {
  slack: { label: "Slack", target: "Incoming webhook URL", example: "https://hooks.slack.com/services/…" },
  email: { label: "Email", target: "Email address", example: "team@example.com" },
  webhook: { label: "Webhook", target: "URL", example: "https://example.com/hooks/shop" },
};
const TYPE_OPTIONS = destinationTypeSchema.options.map((value) => ({ value, label: DESTINATION_TYPES[value].label }));

/** What needs a person, and not the news of every order. */
const USUAL_KINDS: NotificationKind[] = ["case_opened", "hold_placed", "deadline_missed", "refund_requested", "alert"];

type DestinationDialogProps = {
  destination: Destination | null;
  onSecret: (secret: string) => void;
  onClose: () => void;
};

/** An address is never shown again or changed, since a Slack URL is itself a credential. */
export function DestinationDialog({ destination, onSecret, onClose }: DestinationDialogProps): ReactNode {
  const add = useApiMutation(addDestinationContract);
  const change = useApiMutation(changeDestinationContract);
  const [type, setType] = useState<DestinationType>("slack");

  async function save(values: FormData): Promise<unknown> {
    const fields = {
      name: String(values.get("name")),
      kinds: notificationKindSchema.array().parse(values.getAll("kinds")),
    };
    if (destination) return change.mutateAsync({ params: { id: destination.id }, body: fields });
    const { secret } = await add.mutateAsync({
      body: { ...fields, type, target: String(values.get("target")).trim() },
    });
    return secret && onSecret(secret);
  }

  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title={destination ? "Edit destination" : "New destination"}
      submitLabel="Save"
      onSubmit={save}
    >
      {!destination && <Segmented label="Type" value={type} options={TYPE_OPTIONS} onChange={setType} />}
      <Field label="Name">
        <Input name="name" required maxLength={60} defaultValue={destination?.name} placeholder="Support team" />
      </Field>
      {!destination && (
        <Field label={DESTINATION_TYPES[type].target}>
          <Input
            name="target"
            required
            type={type === "email" ? "email" : "url"}
            autoComplete="off"
            placeholder={DESTINATION_TYPES[type].example}
          />
        </Field>
      )}
      <fieldset className="flex flex-col">
        <legend className="mb-1 font-medium">Tell it about</legend>
        {notificationKindSchema.options.map((kind) => (
          <Checkbox
            key={kind}
            name="kinds"
            value={kind}
            label={NOTIFICATION_KINDS[kind]}
            defaultChecked={(destination?.kinds ?? USUAL_KINDS).includes(kind)}
          />
        ))}
      </fieldset>
    </FormDialog>
  );
}
