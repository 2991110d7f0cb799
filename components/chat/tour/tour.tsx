"use client";

import { clsx } from "clsx";
import { ArrowUpRight, Check, ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Logo } from "@/components/ui/logo";
import type { ChatClient, ChatState } from "@/lib/client/chat/chat-client";
import { chatText as t } from "@/lib/core/messages/words";
import { TOUR, type TourStep } from "./steps";
import type { TourProgress } from "./use-tour";

type TourProps = { client: ChatClient; chat: ChatState; progress: TourProgress };

const MOVE =
  "flex min-w-min! max-w-max flex-1 items-center gap-1.5 rounded-md bg-ink px-3 py-1 text-left font-medium text-surface hover:opacity-85";

function StepBody({ step, client, chat, progress }: TourProps & { step: TourStep }): ReactNode {
  const move = step.move?.(chat.session?.conversationId ?? "");
  return (
    <>
      <p className="text-muted">{t(`tour.${step.id}.why`)}</p>
      <div className="mt-2 flex flex-wrap items-center gap-1">
        {move && "href" in move && (
          <a href={move.href} target="_blank" rel="noopener" onClick={progress.pass} className={MOVE}>
            {move.label} <ArrowUpRight aria-hidden className="size-3.5" />
          </a>
        )}
        {move && "send" in move && (
          <button
            type="button"
            className={MOVE}
            onClick={() => {
              client.send(move.send, "text" in move.send ? move.send.text : move.label);
              if (!step.done) progress.pass();
            }}
          >
            {move.label}
          </button>
        )}
        {chat.session && (
          <Button variant="ghost" onClick={progress.pass}>
            {t("tour.skip")}
          </Button>
        )}
      </div>
    </>
  );
}

export function Tour(props: TourProps): ReactNode {
  const { current } = props.progress;
  return (
    <>
      <p className="flex items-center gap-2 font-semibold text-base tracking-tight">
        <Logo className="size-5" /> Throughline
      </p>
      <h2 className="mt-6 font-semibold text-xl tracking-tight">{t("tour.heading")}</h2>
      <p className="mt-1 text-base text-muted">{t("tour.sample")}</p>
      <ol className="mt-5">
        {TOUR.map((step, index) => (
          <li
            key={step.id}
            aria-current={index === current ? "step" : undefined}
            className="relative flex gap-3 pb-3.5 not-last:before:absolute not-last:before:inset-y-0 not-last:before:left-2.5 not-last:before:w-px not-last:before:bg-line-strong"
          >
            <span
              className={clsx(
                "relative grid size-5.25 shrink-0 place-items-center rounded-full font-medium text-xs tabular-nums",
                index < current && "bg-accent text-on-accent",
                index === current && "bg-ink text-surface",
                index > current && "border border-line-strong bg-canvas text-faint",
              )}
            >
              {index < current ? <Check aria-label={t("tour.done")} className="size-3" strokeWidth={3} /> : index + 1}
            </span>
            <div className="min-w-0">
              <p className={clsx("text-base", index === current ? "font-semibold" : "text-muted")}>
                {t(`tour.${step.id}.title`)}
              </p>
              {index === current && <StepBody step={step} {...props} />}
            </div>
          </li>
        ))}
      </ol>
      {current === TOUR.length && <p className="text-muted">{t("tour.end")}</p>}
      <a href="/console" target="_blank" rel="noopener" className="link mt-1 inline-flex items-center">
        {t("tour.console")}
      </a>
    </>
  );
}

/** Where there is no room beside the chat, the current step folds out from under its header. */
export function TourBanner(props: TourProps): ReactNode {
  const { current } = props.progress;
  const step = TOUR[current];
  return (
    <details className="group shrink-0 border-b bg-canvas px-4 sm:px-6 lg:hidden">
      <summary className="flex h-9 list-none items-center gap-2">
        <span className="text-faint">
          {step ? t("tour.progress", { step: current + 1, steps: TOUR.length }) : t("tour.label")}
        </span>
        <span className="flex-1 truncate font-medium">{step ? t(`tour.${step.id}.title`) : t("tour.finished")}</span>
        <ChevronDown aria-hidden className="size-4 text-faint group-open:rotate-180" />
      </summary>
      <div className="pb-3">{step ? <StepBody step={step} {...props} /> : t("tour.end")}</div>
    </details>
  );
}
