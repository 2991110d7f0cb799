"use client";

import type { ReactNode } from "react";
import { useSetting } from "@/components/console/settings/use-setting";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import { changeSettingContract } from "@/lib/core/contracts/settings";
import { widgetSetting } from "@/lib/core/settings/widget";
import { useStore } from "./use-store";

/** Offers to list the connected store among the sites that may show the widget. */
export function AllowStore(): ReactNode {
  const store = useStore();
  const origins = useSetting(widgetSetting).data?.origins;
  const change = useApiMutation(changeSettingContract);
  const origin = store && new URL(store.url).origin;
  if (!origin || !origins || origins.includes(origin)) return null;
  const body = { origins: [...origins, origin], expected: { origins } };
  const allow = (): void => change.mutate({ params: { key: widgetSetting.key }, body }, { onError: toast.error });
  return (
    <Notice
      tone={origins.length === 0 ? "warning" : "neutral"}
      action={
        <Button size="sm" busy={change.isPending} onClick={allow}>
          Allow it
        </Button>
      }
    >
      The chat may not appear on {origin} yet.
    </Notice>
  );
}
