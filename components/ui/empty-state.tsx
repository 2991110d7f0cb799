import { Inbox, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export type EmptyStateProps = { icon?: LucideIcon; title: string; description?: ReactNode; action?: ReactNode };

export function EmptyState({ icon: Icon = Inbox, title, description, action }: EmptyStateProps): ReactNode {
  return (
    <div className="m-auto flex max-w-sm flex-col items-center px-6 py-14 text-center">
      <span className="grid size-10 place-items-center rounded-xl border bg-sunken text-muted">
        <Icon aria-hidden className="size-5" strokeWidth={1.75} />
      </span>
      <p className="mt-3 font-semibold text-base">{title}</p>
      {description && <p className="mt-1 text-muted">{description}</p>}
      {action && <div className="mt-4 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
