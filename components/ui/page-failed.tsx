"use client";

import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { chatText as t } from "@/lib/core/messages/words";
import { Button } from "./button";
import { EmptyState } from "./empty-state";

export function PageFailed(): ReactNode {
  const reload = <Button onClick={() => window.location.reload()}>{t("page.retry")}</Button>;
  return <EmptyState icon={CircleAlert} title={t("page.failed")} description={t("page.nothingLost")} action={reload} />;
}
