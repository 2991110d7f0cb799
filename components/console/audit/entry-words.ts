import { SWITCH_LABELS, stopLabel } from "@/components/console/health/switch-labels";
import type { AuditEntry } from "@/lib/core/contracts/audit";
import type { Difference } from "@/lib/core/edits";
import { formatMoney } from "@/lib/core/money";
import { nameInWords } from "@/lib/core/plain-words";
import { DAY_NAMES } from "@/lib/core/settings/support";
import { inWords } from "@/lib/core/text";
import { RETURN_REASON_LABELS } from "@/lib/core/vocabulary/returns";

type Detail = { label: string; value: string };
type Entry = Pick<AuditEntry, "action" | "target" | "detail" | "names">;
type Reading = { names: AuditEntry["names"]; currency: string | undefined };

/** What an id stands for, by its prefix, where it has no name or what had one is gone. */
const KINDS: Record<string, string> = {
  application: "An application to sell",
  art: "An article",
  buyer: "A buyer",
  case: "A case",
  check: "A standing check",
  conv: "A conversation",
  cred: "A key",
  dest: "A destination",
  draft: "A product draft",
  exc: "An exchange",
  fx: "A background task",
  imp: "An import",
  ord: "An order",
  payout: "A payout",
  phrase: "A phrase",
  prod: "A product",
  ref: "A refund",
  seller: "A seller",
  staff: "A member of staff",
  var: "A variant",
};

const LABELS: Record<string, string> = {
  ...SWITCH_LABELS,
  autoApprove: "Approve without staff",
  autoApproveUpToMinor: "Rule's limit",
  autoApproveReasons: "Rule's reasons",
  autoApproveDays: "Rule's days",
  reasonKind: "Reason",
};

const REASONS: Record<string, string> = RETURN_REASON_LABELS;
const HOLDS_REASONS = new Set(["reasonKind", "autoApproveReasons"]);

/** Fields that hold codes such as `on_delivery`. Any other text is someone's own, and is shown as it is. */
const CODED = new Set(["disabledActions", "methods", "kinds", "expects", "fields", "intent", "kind"]);

/** `staff.change_role` reads "Staff: change role". */
export function actionInWords(action: string): string {
  return inWords(action.replace(".", ": "));
}

function nameOf(id: string, names: Reading["names"]): string | undefined {
  if (Object.hasOwn(names, id)) return names[id];
  return /^[a-z]+_[A-Za-z\d]{10,}$/.test(id)
    ? Object.entries(KINDS).find(([prefix]) => id.startsWith(`${prefix}_`))?.[1]
    : undefined;
}

function valueInWords(field: string, value: unknown, reading: Reading): string {
  if (value === null || value === undefined || value === "") return "none";
  if (typeof value === "boolean") return value ? "on" : "off";
  if (typeof value === "string" && HOLDS_REASONS.has(field)) return REASONS[value] ?? value;
  if (typeof value === "string") return nameOf(value, reading.names) ?? (CODED.has(field) ? inWords(value) : value);
  if (typeof value === "number") {
    if (field === "day") return DAY_NAMES[value] ?? String(value);
    return field.endsWith("Minor") && reading.currency ? formatMoney(value, reading.currency) : String(value);
  }
  if (Array.isArray(value)) return value.map((each) => valueInWords(field, each, reading)).join(", ") || "none";
  const parts = Object.entries(value).filter(
    ([, each]) => each !== null && each !== "" && each !== false && each?.length !== 0,
  );
  return `(${parts.map(([name, each]) => `${nameInWords(name).toLowerCase()} ${valueInWords(name, each, reading)}`).join(", ")})`;
}

function differenceInWords(field: string, difference: Difference, reading: Reading): Detail[] {
  const label = LABELS[field] ?? nameInWords(field);
  const words = (value: unknown): string => valueInWords(field, value, reading);
  if ("from" in difference) {
    const { from, to } = difference;
    return [{ label, value: typeof to === "boolean" ? `turned ${words(to)}` : `${words(from)} → ${words(to)}` }];
  }
  const { added, removed } = difference;
  if (field === "disabledActions") {
    const turned = (value: string) => (kind: unknown) => ({ label: stopLabel(String(kind)), value });
    return [...added.map(turned("turned on")), ...removed.map(turned("turned off"))];
  }
  const parts = [removed.length > 0 && `removed ${words(removed)}`, added.length > 0 && `added ${words(added)}`];
  return [{ label, value: parts.filter(Boolean).join("; ") || "put in another order" }];
}

/** The detail that names what was acted on, for when it has been deleted since. */
function recordedName({ detail }: Entry): string | undefined {
  return [detail.title, detail.name, detail.label, detail.fileName].find((each) => typeof each === "string");
}

export function targetInWords(entry: Entry): string {
  const { action, target, names } = entry;
  if (action === "settings.change") return target === "incident" ? "Incident switches" : `${inWords(target)} settings`;
  return names[target] ?? recordedName(entry) ?? nameOf(target, names) ?? inWords(target);
}

/** Entries that keep one change as two details: its name, and the details with what it was and became. */
const PAIRS: Record<string, [field: string, from: string, to: string]> = {
  "case.assign": ["assignee", "from", "to"],
  "seller.change_commission": ["commissionPercent", "fromPercent", "toPercent"],
  "staff.change_role": ["role", "from", "to"],
};

function withPairAsChange({ action, detail }: Entry): Entry["detail"] {
  const pair = PAIRS[action];
  if (!pair) return detail;
  const { [pair[1]]: from, [pair[2]]: to, ...rest } = detail;
  return { ...rest, changes: { [pair[0]]: { from, to } } };
}

/** An amount stays in minor units, and says so, until the shop's currency is known. */
export function detailsOf(entry: Entry, shopCurrency: string | undefined): Detail[] {
  const { changes, fields, currency = shopCurrency, ...rest } = withPairAsChange(entry);
  const reading = { names: entry.names, currency: currency as string | undefined };
  const target = targetInWords(entry);
  // Older entries list the fields of a setting, and not their values.
  const facts = Object.entries(changes ? rest : { fields, ...rest })
    .filter(
      ([name, value]) =>
        value !== null &&
        value !== undefined &&
        value !== target &&
        !(name === "number" && target.endsWith(String(value))),
    )
    .map(([name, value]) => ({
      label: reading.currency ? (LABELS[name] ?? nameInWords(name)) : inWords(name),
      value: valueInWords(name, value, reading),
    }));
  const differences = Object.entries((changes ?? {}) as Record<string, Difference>);
  return [...differences.flatMap(([name, difference]) => differenceInWords(name, difference, reading)), ...facts];
}

export function summaryOf(entry: Entry, currency: string | undefined): string {
  return detailsOf(entry, currency)
    .map(({ label, value }) => `${label}: ${value}`)
    .join(" · ");
}
