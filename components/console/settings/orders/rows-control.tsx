"use client";

import { ArrowUp, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { z } from "zod";
import { mistakesIn } from "@/components/console/settings/mistakes";
import { type FieldOf, SettingControl } from "@/components/console/settings/setting-control";
import type { SettingField } from "@/components/console/settings/settings-form";
import { Button, IconButton } from "@/components/ui/button";

type Rows<Row> = {
  /** What one row is called, such as "method". */
  noun: string;
  schema: z.ZodType<Row>;
  blank: Row;
  fields: readonly SettingField<Row>[];
  /** Whether the order of the rows means something. */
  ordered?: boolean;
};

type RowsControlProps<Row> = Rows<Row> & { rows: Row[]; onChange: (rows: Row[]) => void; checked: boolean };

function RowsControl<Row extends Record<string, unknown>>(props: RowsControlProps<Row>): ReactNode {
  const { noun, schema, blank, fields, ordered, rows, onChange, checked } = props;
  const raise = (row: Row, index: number): void => onChange(rows.toSpliced(index, 1).toSpliced(index - 1, 0, row));
  return (
    <div className="flex flex-col items-start gap-3">
      {rows.map((row, index) => {
        const mistakes = checked ? mistakesIn(schema, row) : {};
        const name = `${noun} ${index + 1}`;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its place, and holds no state.
          <fieldset key={index} aria-label={name} className="flex w-full min-w-0 gap-2 rounded-lg border p-3">
            <div className="grid min-w-0 flex-1 gap-3 sm:grid-cols-2">
              {(fields as readonly FieldOf<string, unknown>[]).map((field) => (
                <SettingControl
                  key={field.name}
                  field={field}
                  value={row[field.name]}
                  error={mistakes[field.name]}
                  onChange={(value) => onChange(rows.with(index, { ...row, [field.name]: value }))}
                />
              ))}
            </div>
            <div className="flex flex-col gap-1">
              <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => onChange(rows.toSpliced(index, 1))} />
              {ordered && index > 0 && (
                <IconButton icon={ArrowUp} label={`Move ${name} up`} onClick={() => raise(row, index)} />
              )}
            </div>
          </fieldset>
        );
      })}
      <Button icon={Plus} onClick={() => onChange([...rows, blank])}>
        Add a {noun}
      </Button>
    </div>
  );
}

/** Draws a list setting as rows of fields. Once a save has been refused, each row marks its own mistakes. */
export function rowsOf<Row extends Record<string, unknown>>(
  list: Rows<Row>,
): (rows: Row[], onChange: (rows: Row[]) => void, error?: string) => ReactNode {
  return (rows, onChange, error) => (
    <RowsControl {...list} rows={rows} onChange={onChange} checked={error !== undefined} />
  );
}
