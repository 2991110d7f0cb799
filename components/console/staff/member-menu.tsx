"use client";

import { Ellipsis, KeyRound, Pencil, UserCheck, UserX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/form-dialog";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import {
  changeStaffContract,
  type Member,
  type MemberChange,
  sendPasswordLinkContract,
} from "@/lib/core/contracts/staff";
import { MemberDialog } from "./member-dialog";

type MemberMenuProps = { member: Member; onLink: (member: Member, link: string) => void };

export function MemberMenu({ member, onLink }: MemberMenuProps): ReactNode {
  const [dialog, setDialog] = useState<"edit" | "deactivate" | null>(null);
  const changing = useApiMutation(changeStaffContract);
  const linking = useApiMutation(sendPasswordLinkContract);
  const params = { id: member.id };
  const change = (body: MemberChange): Promise<Member> => changing.mutateAsync({ params, body });
  const sendLink = (): unknown => linking.mutateAsync({ params }).then(({ link }) => onLink(member, link), toast.error);

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={`Manage ${member.name}`} />}>
        <MenuItem icon={Pencil} onSelect={() => setDialog("edit")}>
          Edit details and role
        </MenuItem>
        {member.status === "deactivated" ? (
          <MenuItem icon={UserCheck} onSelect={() => change({ active: true }).catch(toast.error)}>
            Reactivate
          </MenuItem>
        ) : (
          <>
            <MenuItem icon={KeyRound} onSelect={sendLink}>
              {member.status === "invited" ? "Send the invitation again" : "Send a password reset link"}
            </MenuItem>
            <MenuSeparator />
            <MenuItem icon={UserX} danger onSelect={() => setDialog("deactivate")}>
              Deactivate
            </MenuItem>
          </>
        )}
      </Menu>
      {dialog === "edit" && <MemberDialog member={member} onSubmit={change} onClose={() => setDialog(null)} />}
      <FormDialog
        open={dialog === "deactivate"}
        onOpenChange={() => setDialog(null)}
        title={`Deactivate ${member.name}?`}
        description="They are signed out everywhere, their API keys are revoked and their cases are unassigned. What they did stays on record."
        submitLabel="Deactivate"
        danger
        onSubmit={() => change({ active: false })}
      />
    </>
  );
}
