"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { SettingsForm } from "@/components/console/settings/settings-form";
import { storeApprovalsSetting } from "@/lib/core/settings/store";
import { CAPABILITIES, type StoreKind } from "@/lib/core/vocabulary/stores";

const CHANGES = [
  { name: "cancel", label: "Cancelling an order" },
  { name: "readdress", label: "Changing the address" },
  { name: "edit", label: "Changing the items" },
  { name: "return", label: "Opening a return" },
  { name: "exchange", label: "Opening an exchange" },
] as const;

const APPROVERS = [
  { value: "buyer", label: "The buyer’s confirmation is enough" },
  { value: "staff", label: "Staff approve first" },
];

export function StoreApprovals({ kind }: { kind: StoreKind }): ReactNode {
  return (
    <SettingsForm
      setting={storeApprovalsSetting}
      title="Changes to orders"
      description="Who must agree before a change is written to the store."
    >
      {(form) => (
        <>
          <div className="grid gap-4 sm:grid-cols-2">
            {CHANGES.filter(({ name }) => CAPABILITIES[kind].has(name)).map((change) => (
              <form.Select key={change.name} {...change} options={APPROVERS} />
            ))}
          </div>
          <p className="text-muted">
            Whatever you choose, money goes back to a buyer only when staff approve it, or under your{" "}
            <Link href="/console/settings/returns" className="link">
              returns rule
            </Link>
            .
          </p>
        </>
      )}
    </SettingsForm>
  );
}
