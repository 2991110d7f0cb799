import { clsx } from "clsx";
import type { ReactNode } from "react";

export type Description = { label: string; value: ReactNode };

/** Falsy items are left out, so a row can be written `condition && { label, value }`. */
export function DescriptionList({
  items,
  className,
}: {
  items: readonly (Description | false | null | undefined)[];
  className?: string;
}): ReactNode {
  return (
    <dl
      className={clsx("grid grid-cols-[minmax(5.5rem,max-content)_minmax(0,1fr)] gap-x-4 gap-y-1.5 text-sm", className)}
    >
      {items.map(
        (item) =>
          item && (
            <div key={item.label} className="contents">
              <dt className="max-w-44 text-faint">{item.label}</dt>
              <dd className="wrap-anywhere">{item.value ?? <span className="text-faint">None</span>}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
