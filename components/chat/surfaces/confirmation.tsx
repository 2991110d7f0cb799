import { clsx } from "clsx";
import { ArrowDown, CircleCheck, CircleSlash, Clock, LoaderCircle, type LucideIcon, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { useArmed } from "@/components/chat/use-tap-guard";
import { Button } from "@/components/ui/button";
import { DescriptionList } from "@/components/ui/description-list";
import type { SurfaceState } from "@/lib/client/chat/surface-state";
import { chatText as t } from "@/lib/core/messages/words";
import { formatMoney } from "@/lib/core/money";
import type { Summary } from "@/lib/core/vocabulary/surfaces";
import { AmountRow, SURFACE_CARD, type SurfaceProps } from "./card";

const OUTCOMES = {
  confirming: { icon: LoaderCircle, className: "[&>svg]:animate-spin" },
  dismissing: { icon: LoaderCircle, className: "[&>svg]:animate-spin" },
  completed: { icon: CircleCheck, className: "text-success" },
  submitted: { icon: Clock },
  failed: { icon: CircleSlash },
  cancelled: { icon: CircleSlash },
  expired: { icon: Clock },
  invalidated: { icon: RefreshCw },
  replaced: { icon: ArrowDown },
};

const isOutcome = (name: string): name is keyof typeof OUTCOMES => name in OUTCOMES;

function outcomeOf({ is }: SurfaceState): { icon: LucideIcon; says: string; className?: string } | null {
  return isOutcome(is) ? { ...OUTCOMES[is], says: t(`confirmation.${is}`) } : null;
}

function SummaryBody({ summary }: { summary: Summary }): ReactNode {
  const { lines, amounts, details, totalMinor, currency } = summary;
  return (
    <>
      {(lines.length > 0 || totalMinor !== null) && (
        <div className="flex flex-col gap-1 px-4 pb-3">
          {lines.map((line, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a summary never changes, and two lines may read alike.
            <AmountRow key={index} {...line} currency={currency} />
          ))}
          {amounts.map((amount, index) => (
            <AmountRow
              key={amount.label}
              {...amount}
              currency={currency}
              className={clsx("text-muted text-sm", index === 0 && "mt-1.5 border-t pt-2")}
            />
          ))}
          {totalMinor !== null && (
            <AmountRow
              label={t("confirmation.total")}
              amountMinor={totalMinor}
              currency={currency}
              className="mt-1 font-semibold text-chat"
            />
          )}
        </div>
      )}
      {details.length > 0 && <DescriptionList items={details} className="whitespace-pre-line border-t px-4 py-3" />}
    </>
  );
}

/**
 * Only the server says that a summary has expired. A device with a wrong clock would otherwise offer
 * "Refresh" on a live one, and that press would confirm it.
 */
export function ConfirmationSurface({ surface, state, send }: SurfaceProps<"confirmation">): ReactNode {
  const { summary, actionId, digest, totalMinor, currency } = surface;
  const label =
    totalMinor === null
      ? summary.confirmLabel
      : t("confirmation.button", { label: summary.confirmLabel, total: formatMoney(totalMinor, currency) });
  const armed = useArmed();
  const outcome = outcomeOf(state);
  return (
    <section aria-label={summary.title} className={clsx(SURFACE_CARD, send && !outcome && "ring-2 ring-accent-ink/30")}>
      <p className="px-4 pt-3 pb-2 font-semibold text-chat">{summary.title}</p>
      <SummaryBody summary={summary} />
      {outcome ? (
        <div
          className={clsx(
            "flex min-h-11 items-center gap-2 border-t bg-sunken/60 px-4 py-1.5 font-medium",
            outcome.className ?? "text-muted",
          )}
        >
          <outcome.icon aria-hidden className="size-4 shrink-0" />
          <span className="flex-1">{outcome.says}</span>
          {send && state.is === "expired" && (
            <Button onClick={() => send({ confirm: { actionId, digest } }, t("confirmation.refresh"))}>
              {t("confirmation.refresh")}
            </Button>
          )}
        </div>
      ) : (
        <div className="flex flex-col gap-1 border-t p-3">
          <Button
            variant={send ? "primary" : "secondary"}
            size={send ? "lg" : "md"}
            disabled={!send || !armed}
            data-confirm
            // In a longer language or wording it wraps, so that the total is never cut off.
            className={send && "h-auto! min-h-11 whitespace-normal! py-1.5"}
            onClick={() => send?.({ confirm: { actionId, digest } }, t("confirmation.confirm"))}
          >
            {label}
          </Button>
          {send && (
            <Button
              variant="ghost"
              disabled={!armed}
              onClick={() => send({ dismiss: { actionId } }, t("confirmation.dismiss"))}
            >
              {t("confirmation.dismiss")}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
