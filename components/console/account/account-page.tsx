"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useStaff } from "@/components/console/shell/staff-context";
import { NewPasswordField } from "@/components/console/sign-in/new-password-field";
import { MemberDialog } from "@/components/console/staff/member-dialog";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DescriptionList } from "@/components/ui/description-list";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { toast } from "@/components/ui/toast";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import {
  changePasswordContract,
  changeStaffContract,
  endOtherSessionsContract,
  readAccountContract,
} from "@/lib/core/contracts/staff";
import { countOf } from "@/lib/core/text";
import { ROLE_NAMES } from "@/lib/core/vocabulary/staff";
import { KeysCard } from "./keys-card";

function ChangePassword(): ReactNode {
  const [open, setOpen] = useState(false);
  const change = useApiMutation(changePasswordContract);

  async function submit(values: FormData): Promise<void> {
    const body = { currentPassword: String(values.get("current")), password: String(values.get("password")) };
    await change.mutateAsync({ body });
    toast.success("Your password is changed.");
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>Change password</Button>
      <FormDialog
        open={open}
        onOpenChange={setOpen}
        title="Change your password"
        description="Your other browsers are signed out. API keys keep working."
        submitLabel="Change password"
        onSubmit={submit}
      >
        <Field label="Current password">
          <Input name="current" type="password" autoComplete="current-password" required />
        </Field>
        <NewPasswordField />
      </FormDialog>
    </>
  );
}

function EditDetails(): ReactNode {
  const [open, setOpen] = useState(false);
  const staff = useStaff();
  const router = useRouter();
  const change = useApiMutation(changeStaffContract);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Change name or email</Button>
      {open && (
        <MemberDialog
          member={staff}
          onSubmit={(body) => change.mutateAsync({ params: { id: staff.id }, body }).then(() => router.refresh())}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export function AccountPage(): ReactNode {
  const isAdmin = useStaff().role === "admin";
  const account = useApi(readAccountContract, {});
  const endOthers = useApiMutation(endOtherSessionsContract);
  return (
    <Page title="Your account" layout="narrow">
      <Card title="Sign-in" description={!isAdmin && "An administrator can change your name, email and role."}>
        <QueryState query={account}>
          {({ name, email, role, hasPassword, sessions }) => (
            <>
              <DescriptionList
                items={[
                  { label: "Name", value: name },
                  { label: "Email", value: email },
                  { label: "Role", value: ROLE_NAMES[role] },
                  { label: "Signed in on", value: countOf(sessions, "browser") },
                ]}
              />
              <div className="mt-4 flex flex-wrap gap-2">
                {isAdmin && <EditDetails />}
                {hasPassword && <ChangePassword />}
                <Button
                  disabled={sessions < 2}
                  busy={endOthers.isPending}
                  onClick={() => endOthers.mutateAsync({}).catch(toast.error)}
                >
                  Sign out other browsers
                </Button>
              </div>
            </>
          )}
        </QueryState>
      </Card>
      <KeysCard />
    </Page>
  );
}
