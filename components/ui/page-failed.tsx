"use client";

import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";
import { EmptyState } from "./empty-state";

export function PageFailed(): ReactNode {
  const reload = <Button onClick={() => window.location.reload()}>Try again</Button>;
  return (
    <EmptyState
      icon={CircleAlert}
      title="This page did not load"
      description="Nothing that was saved is lost."
      action={reload}
    />
  );
}
