import { clsx } from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";

type CardProps = {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** No padding, for a table or a list that runs to the edges. */
  flush?: boolean;
  className?: string;
  children?: ReactNode;
};

export function Card({ title, description, actions, flush, className, children }: CardProps): ReactNode {
  return (
    <section className={clsx("min-w-0 overflow-clip rounded-lg border bg-surface shadow-control", className)}>
      {title && (
        <header className="flex min-h-11 flex-wrap items-center justify-between gap-x-3 gap-y-1 border-b px-4 py-2">
          <div className="min-w-0 flex-1 basis-40">
            <h2 className="font-semibold text-sm">{title}</h2>
            {description && <p className="text-faint text-xs">{description}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </header>
      )}
      <div className={flush ? undefined : "p-4"}>{children}</div>
    </section>
  );
}

/** A titled part of a side panel, divided from the next by a hairline. */
export function PanelSection({
  title,
  actions,
  className,
  children,
}: Omit<CardProps, "flush" | "description">): ReactNode {
  return (
    <section className={clsx("border-b px-4 py-3 last:border-b-0", className)}>
      <header className="mb-1.5 flex min-h-6 items-center justify-between gap-2">
        <h2 className="font-medium text-faint text-xs">{title}</h2>
        {actions}
      </header>
      {children}
    </section>
  );
}

type StatProps = { label: string; value: ReactNode; hint?: ReactNode; href?: string };

export function Stat({ label, value, hint, href }: StatProps): ReactNode {
  const frame = "block min-w-0 rounded-lg border bg-surface px-4 py-3 shadow-control";
  const content = (
    <>
      <p className="truncate text-muted">{label}</p>
      <p className="mt-0.5 truncate font-semibold text-2xl tabular-nums tracking-tight">{value}</p>
      {hint && <p className="mt-0.5 text-faint text-xs">{hint}</p>}
    </>
  );
  if (!href) return <div className={frame}>{content}</div>;
  return (
    <Link href={href} className={clsx(frame, "transition-colors hover:border-line-strong hover:bg-sunken")}>
      {content}
    </Link>
  );
}
