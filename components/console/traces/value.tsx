import type { ReactNode } from "react";
import { inWords } from "@/lib/core/text";
import { Redacted } from "./redacted";

const isEmpty = (value: unknown): boolean =>
  value === null ||
  value === undefined ||
  value === "" ||
  (typeof value === "object" && Object.keys(value).length === 0);

/** Any recorded value, for reading. Empty fields are left out: the JSON tab has them. */
export function Value({ value }: { value: unknown }): ReactNode {
  if (isEmpty(value)) return <span className="text-faint">none</span>;
  if (typeof value !== "object") return <Redacted>{String(value)}</Redacted>;
  if (Array.isArray(value) && value.every((each) => typeof each !== "object"))
    return <Redacted>{value.join(", ")}</Redacted>;
  const entries = Object.entries(value as object).filter(([, each]) => !isEmpty(each));
  // A record of plain values runs along the line. One that nests is set out as a table.
  const flat = entries.every(([, each]) => typeof each !== "object");
  return (
    <dl
      className={`min-w-0 gap-x-3 gap-y-0.5 ${flat ? "flex flex-wrap" : "grid grid-cols-[max-content_minmax(6rem,1fr)]"}`}
    >
      {entries.map(([name, each]) => (
        <div key={name} className={flat ? "flex min-w-0 items-baseline gap-1" : "contents"}>
          <dt className="shrink-0 text-faint">{Array.isArray(value) ? Number(name) + 1 : inWords(name)}</dt>
          <dd className="wrap-anywhere min-w-0">
            <Value value={each} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
