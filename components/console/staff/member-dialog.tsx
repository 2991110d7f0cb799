"use client";

import { type ReactNode, useState } from "react";
import { Field, Input, Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { ROLE_NAMES, type Role, roleSchema, type Staff } from "@/lib/core/vocabulary/staff";

const ROLE_HINTS: Record<Role, string> = {
  agent: "Works the inbox and orders, and decides smaller refunds.",
  ops: "Sees redacted traces, reports and health, but no buyers or orders.",
  admin: "Can do everything, including releasing holds and managing staff.",
};
const ROLES = roleSchema.options.map((value) => ({ value, label: ROLE_NAMES[value] }));

type MemberDialogProps = {
  /** Left out for an invitation. */
  member?: Staff;
  onSubmit: (details: Omit<Staff, "id">) => Promise<unknown>;
  onClose: () => void;
};

export function MemberDialog({ member, onSubmit, onClose }: MemberDialogProps): ReactNode {
  const [role, setRole] = useState(member?.role ?? "agent");
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title={member ? `Edit ${member.name}` : "Invite someone"}
      description={member && "Cases that a new role does not allow are unassigned."}
      submitLabel={member ? "Save" : "Send invitation"}
      onSubmit={(values) => onSubmit({ name: String(values.get("name")), email: String(values.get("email")), role })}
    >
      <Field label="Name" hint="Buyers see it on replies.">
        <Input name="name" defaultValue={member?.name} maxLength={80} autoComplete="off" required />
      </Field>
      <Field label="Email">
        <Input name="email" type="email" defaultValue={member?.email} autoComplete="off" required />
      </Field>
      <Field label="Role" hint={ROLE_HINTS[role]}>
        <Select value={role} options={ROLES} onChange={(event) => setRole(roleSchema.parse(event.target.value))} />
      </Field>
    </FormDialog>
  );
}
