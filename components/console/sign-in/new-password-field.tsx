import type { ReactNode } from "react";
import { Field, Input } from "@/components/ui/field";
import { PASSWORD_MIN_CHARACTERS } from "@/lib/core/contracts/staff";

export function NewPasswordField(): ReactNode {
  return (
    <Field
      label="New password"
      hint={`At least ${PASSWORD_MIN_CHARACTERS} characters. A few unrelated words work well.`}
    >
      <Input name="password" type="password" autoComplete="new-password" minLength={PASSWORD_MIN_CHARACTERS} required />
    </Field>
  );
}
