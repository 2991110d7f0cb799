import { LockKeyhole } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page } from "@/components/ui/page";
import { ANY_STAFF, ROLE_NAMES } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export const metadata: Metadata = { title: "No access" };

export default async function NoAccessRoute(): Promise<ReactNode> {
  const { role } = await requireStaff(ANY_STAFF);
  return (
    <Page title="No access">
      <EmptyState
        icon={LockKeyhole}
        title="That page needs another role"
        description={`You are signed in as an ${ROLE_NAMES[role].toLowerCase()}. An administrator can change that.`}
        action={<ButtonLink href="/console">Go to the overview</ButtonLink>}
      />
    </Page>
  );
}
