import type { ReactNode } from "react";

export function Section({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title} className="flex flex-col gap-2">
      <header className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h3 className="font-semibold">{title}</h3>
        {aside && <p className="text-faint text-xs">{aside}</p>}
      </header>
      {children}
    </section>
  );
}

export function Nothing({ children }: { children: string }): ReactNode {
  return <p className="text-faint">{children}</p>;
}
