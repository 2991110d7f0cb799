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
  return (
    <dl className="grid min-w-0 grid-cols-[max-content_minmax(0,1fr)] gap-x-3 gap-y-0.5 in-[dl]:border-l in-[dl]:pl-2">
      {entries.map(([name, each]) => (
        <div key={name} className="contents">
          <dt className="text-faint">{Array.isArray(value) ? Number(name) + 1 : inWords(name)}</dt>
          <dd className="wrap-anywhere min-w-24">
            <Value value={each} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
