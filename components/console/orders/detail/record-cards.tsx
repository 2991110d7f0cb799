"use client";

import type { ReactNode } from "react";
import { Status, type Tone } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { DescriptionList } from "@/components/ui/description-list";
import { formatDateTime, RelativeTime } from "@/components/ui/relative-time";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { formatMoney } from "@/lib/core/money";

type Effect = OrderDetail["effects"][number];

const EFFECT_NAMES: Record<string, string> = {
  "stripe.open_checkout": "Open Stripe's payment page",
  "stripe.close_checkout": "Close Stripe's payment page",
  "stripe.refund": "Send the refund to Stripe",
  "store.change": "Write the change to the store",
  "orders.news": "Tell the buyer in the chat",
  "notify.webhook": "Webhook",
  "notify.slack": "Slack message",
  "notify.email": "Email to staff",
  mail: "Email to the buyer",
};

const EFFECT_STATUSES: Record<Effect["status"], [label: string, tone: Tone]> = {
  pending: ["Waiting", "info"],
  running: ["Running", "info"],
  unknown: ["Outcome unknown", "warning"],
  done: ["Done", "success"],
  failed: ["Failed", "danger"],
  undone: ["Undone", "neutral"],
  cancelled: ["Dropped", "neutral"],
};

function EffectRow({
  effect: { kind, about, status, attempts, error, nextAttemptAt, updatedAt },
}: {
  effect: Effect;
}): ReactNode {
  const [label, tone] = EFFECT_STATUSES[status];
  return (
    <li className="flex items-start gap-2 px-4 py-2.5">
      <div className="wrap-anywhere min-w-0 flex-1">
        <p>{EFFECT_NAMES[kind] ?? kind}</p>
        <p className="text-faint text-xs">
          {about && `${about} · `}
          <RelativeTime at={updatedAt} />
        </p>
        {error && (
          <p className="text-muted text-xs">
            Attempt {attempts}: {error}. {nextAttemptAt && `The next is at ${formatDateTime(nextAttemptAt)}.`}
          </p>
        )}
      </div>
      <Status tone={tone}>{label}</Status>
    </li>
  );
}

export function EffectsCard({ effects }: Pick<OrderDetail, "effects">): ReactNode {
  if (effects.length === 0) return null;
  return (
    <Card title="Outside steps" flush>
      <ul className="divide-y">
        {effects.map((effect) => (
          <EffectRow key={effect.id} effect={effect} />
        ))}
      </ul>
    </Card>
  );
}

function Confirmation({ action: { summary, digest, history } }: { action: OrderDetail["actions"][number] }): ReactNode {
  const { title, confirmLabel, lines, details, totalMinor, currency } = summary;
  const items = lines.map(({ label, quantity }) => (quantity ? `${quantity} × ${label}` : label));
  const steps = Object.entries({ Shown: history[0], "Carried out": history.at(-1) }).map(
    ([label, step]) => step && { label, value: formatDateTime(step.at) },
  );
  return (
    <details className="px-4 py-2.5">
      <summary className="rounded-sm marker:text-faint">
        {confirmLabel || title} {totalMinor !== null && formatMoney(totalMinor, currency)}
      </summary>
      <DescriptionList
        className="mt-2 whitespace-pre-line text-xs"
        items={[
          items.length > 0 && { label: "Items", value: items.join("\n") },
          ...details,
          ...steps,
          digest !== "" && { label: "Digest", value: <span className="font-mono text-xs">{digest}</span> },
        ]}
      />
    </details>
  );
}

export function ConfirmationsCard({ actions }: Pick<OrderDetail, "actions">): ReactNode {
  if (actions.length === 0) return null;
  return (
    <Card title="What the buyer confirmed" flush>
      <div className="divide-y">
        {actions.map((action) => (
          <Confirmation key={action.id} action={action} />
        ))}
      </div>
    </Card>
  );
}
