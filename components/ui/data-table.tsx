"use client";

import { clsx } from "clsx";
import Link from "next/link";
import type { MouseEvent, ReactNode } from "react";
import { Button } from "./button";
import { Checkbox } from "./checkbox";

const SHOWN_FROM = { sm: "max-sm:hidden", md: "max-md:hidden", lg: "max-lg:hidden", xl: "max-xl:hidden" };
const CELL = "px-3 first:pl-4 last:pr-4 md:first:pl-5 md:last:pr-5";

export type Column<Row> = {
  header: string;
  cell: (row: Row) => ReactNode;
  align?: "right";
  hideBelow?: keyof typeof SHOWN_FROM;
  /** Takes the spare width and cuts its text with an ellipsis. */
  grow?: boolean;
  hideHeader?: boolean;
  className?: string;
};

export type More = { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage: () => unknown };

export function LoadMore({ more }: { more: More }): ReactNode {
  if (!more.hasNextPage) return null;
  return (
    <div className="flex justify-center p-3">
      <Button size="sm" busy={more.isFetchingNextPage} onClick={() => more.fetchNextPage()}>
        Load more
      </Button>
    </div>
  );
}

type DataTableProps<Row> = {
  label: string;
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  rowKey: (row: Row) => string;
  /** With either of these, the first cell becomes a link or a button, and the whole row follows it. */
  rowHref?: (row: Row) => string;
  onRowClick?: (row: Row) => void;
  activeKey?: string | null;
  selection?: { keys: readonly string[]; onChange: (keys: string[]) => void; labelOf?: (row: Row) => string };
  more?: More;
};

function followOpener(event: MouseEvent<HTMLTableRowElement>): void {
  const { target, currentTarget: row } = event;
  // A menu or dialog opened from a cell is outside the row in the page, yet React bubbles its clicks here.
  if (!(target instanceof Element) || !row.contains(target)) return;
  if (target.closest("a, button, input, select, textarea, label") || window.getSelection()?.toString()) return;
  row.querySelector<HTMLElement>("[data-opener]")?.click();
}

function columnClass<Row>(column: Column<Row>): string {
  return clsx(
    CELL,
    column.align === "right" ? "text-right tabular-nums" : "text-left",
    column.hideBelow && SHOWN_FROM[column.hideBelow],
    column.grow ? "w-full min-w-36 max-w-0 truncate" : "whitespace-nowrap",
  );
}

export function DataTable<Row>(props: DataTableProps<Row>): ReactNode {
  const { label, rows, columns, rowKey, rowHref, onRowClick, activeKey, selection, more } = props;
  const selected = new Set(selection?.keys);
  const selectedCount = rows.filter((row) => selected.has(rowKey(row))).length;

  function opener(row: Row, content: ReactNode): ReactNode {
    const shared = {
      "data-opener": true,
      className: "block min-h-6 w-full truncate rounded-sm py-0.5 text-left font-medium -outline-offset-2",
    };
    if (rowHref)
      return (
        <Link href={rowHref(row)} prefetch={false} {...shared}>
          {content}
        </Link>
      );
    if (onRowClick)
      return (
        <button type="button" onClick={() => onRowClick(row)} {...shared}>
          {content}
        </button>
      );
    return content;
  }

  return (
    <div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table. */}
      <div tabIndex={0} className="relative overflow-x-auto -outline-offset-2">
        <table aria-label={label} className="w-full text-sm">
          <thead>
            <tr className="h-9 border-b text-faint text-xs">
              {selection && (
                <th className="w-0 pl-3 md:pl-4">
                  <Checkbox
                    label="Select all"
                    hideLabel
                    checked={selectedCount > 0 && (selectedCount === rows.length || "indeterminate")}
                    onCheckedChange={(checked) => selection.onChange(checked ? rows.map(rowKey) : [])}
                  />
                </th>
              )}
              {columns.map((column) => (
                <th key={column.header} scope="col" className={clsx(columnClass(column), "font-medium")}>
                  <span className={column.hideHeader ? "sr-only" : undefined}>{column.header}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => {
              const key = rowKey(row);
              return (
                <tr
                  key={key}
                  onClick={followOpener}
                  aria-current={key === activeKey || undefined}
                  className={clsx(
                    "h-10 border-b in-[section]:last:border-b-0",
                    (rowHref || onRowClick) && "cursor-pointer",
                    key === activeKey || selected.has(key) ? "bg-accent-soft" : "hover:bg-sunken/70",
                  )}
                >
                  {selection && (
                    <td className="pl-3 md:pl-4">
                      <Checkbox
                        label={`Select ${selection.labelOf?.(row) ?? "row"}`}
                        hideLabel
                        checked={selected.has(key)}
                        onCheckedChange={(checked) =>
                          selection.onChange(
                            checked ? [...selected, key] : selection.keys.filter((each) => each !== key),
                          )
                        }
                      />
                    </td>
                  )}
                  {columns.map((column, index) => (
                    <td key={column.header} className={clsx(columnClass(column), "py-1.5", column.className)}>
                      {index === 0 ? opener(row, column.cell(row)) : column.cell(row)}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {more && <LoadMore more={more} />}
    </div>
  );
}
