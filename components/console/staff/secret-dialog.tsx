"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { CodeBlock } from "@/components/ui/code-block";
import { Dialog } from "@/components/ui/dialog";

export type ShownOnce = { title: string; description: string; secret: string };

export function SecretDialog({ secret, onClose, ...heading }: ShownOnce & { onClose: () => void }): ReactNode {
  const done = (
    <Button variant="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog open onOpenChange={onClose} footer={done} {...heading}>
      <CodeBlock text={secret} />
    </Dialog>
  );
}
