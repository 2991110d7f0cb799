import { clsx } from "clsx";
import type { ReactNode } from "react";
import { CopyButton } from "./copy-button";

export function CodeBlock({ text, className }: { text: string; className?: string }): ReactNode {
  return (
    <div className={clsx("relative rounded-lg border bg-sunken", className)}>
      <pre className="wrap-anywhere whitespace-pre-wrap p-3 pr-10 font-mono text-xs leading-5">{text}</pre>
      <div className="absolute top-2 right-2">
        <CopyButton text={text} />
      </div>
    </div>
  );
}
