import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { TONES, type Tone } from "./badge";

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

type NoticeProps = { tone?: Tone; title?: ReactNode; action?: ReactNode; className?: string; children?: ReactNode };

export function Notice({ tone = "info", title, action, className, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={clsx(
        "flex items-start gap-2.5 rounded-lg px-3 py-2.5 text-sm ring-1 ring-current/15 ring-inset",
        TONES[tone],
        className,
      )}
    >
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
      <div className="wrap-anywhere min-w-0 flex-1 text-ink">
        {title && <p className="font-medium">{title}</p>}
        {children}
      </div>
      {action && <div className="-my-1 shrink-0 self-center">{action}</div>}
    </div>
  );
}
