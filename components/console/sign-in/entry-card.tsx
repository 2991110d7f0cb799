import type { ReactNode } from "react";
import { Logo } from "@/components/ui/logo";

type EntryCardProps = { title: string; description?: ReactNode; children?: ReactNode };

/** The frame of the pages that come before the console. */
export function EntryCard({ title, description, children }: EntryCardProps): ReactNode {
  return (
    <main className="flex min-h-dvh flex-col items-center bg-canvas px-4 pt-[14dvh] pb-8">
      <Logo className="size-9" />
      <h1 className="mt-4 text-center font-semibold text-xl tracking-tight">{title}</h1>
      {description && <p className="wrap-anywhere mt-1 max-w-sm text-center text-muted">{description}</p>}
      <div className="mt-6 flex w-full max-w-sm flex-col gap-4 rounded-xl border bg-surface p-6 shadow-control">
        {children}
      </div>
    </main>
  );
}
