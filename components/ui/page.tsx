import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";

type PageHeaderProps = {
  title: ReactNode;
  description?: ReactNode;
  /** The list that this page is an item of. */
  parent?: { label: string; href: string };
  /** Beside the title, such as a Status. */
  meta?: ReactNode;
  actions?: ReactNode;
};

export function PageHeader({ title, description, parent, meta, actions }: PageHeaderProps): ReactNode {
  return (
    <header className="flex min-h-12 shrink-0 flex-wrap items-center gap-x-2 gap-y-1.5 border-b px-4 py-2 md:px-5">
      {parent && (
        <>
          <Link href={parent.href} className="rounded-sm py-px text-base text-muted hover:text-ink">
            {parent.label}
          </Link>
          <ChevronRight aria-hidden className="-mx-0.5 size-3.5 text-faint" />
        </>
      )}
      <h1 className="min-w-0 truncate font-semibold text-base">{title}</h1>
      {meta}
      {description && <p className="ml-1 hidden min-w-0 flex-1 truncate text-faint lg:block">{description}</p>}
      {actions && <div className="ml-auto flex flex-wrap items-center gap-2">{actions}</div>}
    </header>
  );
}

const LAYOUTS = {
  flush: "",
  padded: "mx-auto flex max-w-7xl flex-col gap-4 p-4 md:p-5",
  narrow: "mx-auto flex max-w-3xl flex-col gap-4 p-4 md:py-8",
};

type PageProps = PageHeaderProps & {
  /** Stays in place under the header, such as a FilterBar. */
  toolbar?: ReactNode;
  /** `flush` for a table, `padded` for cards, `narrow` for forms. */
  layout?: keyof typeof LAYOUTS;
  className?: string;
  children: ReactNode;
};

/** A console page: its header stays, and its body scrolls. */
export function Page({ toolbar, layout = "padded", className, children, ...header }: PageProps): ReactNode {
  return (
    <div className="flex h-full min-h-0 min-w-0 flex-1 flex-col">
      <PageHeader {...header} />
      {toolbar}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a page with no controls. */}
      <div tabIndex={0} className="relative min-h-0 flex-1 overflow-y-auto -outline-offset-2">
        <div className={clsx(LAYOUTS[layout], className)}>{children}</div>
      </div>
    </div>
  );
}
