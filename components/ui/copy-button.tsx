"use client";

import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./button";
import { toast } from "./toast";

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success("Copied");
  } catch {
    toast.error("This browser would not copy it. Select the text and copy it yourself.");
  }
}

export function CopyButton({ text, label = "Copy" }: { text: string; label?: string }): ReactNode {
  return <IconButton size="sm" icon={Copy} label={label} onClick={() => copy(text)} />;
}
