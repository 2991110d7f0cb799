import type { AuditEntry } from "@/lib/core/contracts/audit";
import { formatMoney } from "@/lib/core/money";
import { inWords } from "@/lib/core/text";

type Detail = { label: string; value: string };

/** `staff.change_role` reads "Staff: change role". */
export function actionInWords(action: string): string {
  return inWords(action.replace(".", ": "));
}

/** An amount stays in minor units, and says so, until the shop's currency is known. */
export function detailsOf({ detail }: Pick<AuditEntry, "detail">, currency: string | undefined): Detail[] {
  return Object.entries(detail)
    .filter(([, value]) => value !== null)
    .map(([name, value]) =>
      currency && name.endsWith("Minor") && typeof value === "number"
        ? { label: inWords(name.replace(/Minor$/, "")), value: formatMoney(value, currency) }
        : {
            label: inWords(name),
            value: [value]
              .flat()
              .map((each) => (typeof each === "string" ? each : JSON.stringify(each)))
              .join(", "),
          },
    );
}

export function summaryOf(entry: Pick<AuditEntry, "detail">, currency: string | undefined): string {
  return detailsOf(entry, currency)
    .map(({ label, value }) => `${label}: ${value}`)
    .join(" · ");
}
