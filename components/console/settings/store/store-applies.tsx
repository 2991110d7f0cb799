"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { useStore } from "./use-store";

/** For a page of settings that a connected store takes over. `what` is plural: "shipping rates". */
export function StoreApplies({ what }: { what: string }): ReactNode {
  const store = useStore();
  if (!store) return null;
  return (
    <Notice title={`${store.platform}’s own ${what} apply`}>
      Buyers check out on your{" "}
      <Link href="/console/settings/store" className="link">
        connected store
      </Link>
      , and the assistant does not quote what is below. It is kept for if you disconnect.
    </Notice>
  );
}
