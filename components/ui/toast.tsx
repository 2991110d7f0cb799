"use client";

import { CircleAlert, CircleCheck, X } from "lucide-react";
import { Toast } from "radix-ui";
import { type ReactNode, useEffect, useState } from "react";
import { chatText as t } from "@/lib/core/messages/words";
import { errorMessage } from "./error-message";

type Action = { label: string; run: () => unknown };
type Shown = { id: number; text: string; failed: boolean; action?: Action };

/** For one that must be read, or may be acted on. */
export const LONG_TOAST_MS = 10_000;

const MOST_SHOWN = 3;
const HOTKEY = "F8";
const listeners = new Set<(shown: Shown) => void>();
let lastId = 0;

function show(text: string, failed: boolean, action?: Action): void {
  lastId += 1;
  for (const listener of listeners) listener({ id: lastId, text, failed, action });
}

export const toast = {
  success: (text: string, action?: Action): void => show(text, false, action),
  error: (error: unknown): void => show(typeof error === "string" ? error : errorMessage(error), true),
};

export function Toaster(): ReactNode {
  const [toasts, setToasts] = useState<Shown[]>([]);
  useEffect(() => {
    const add = (shown: Shown): void => setToasts((before) => [...before, shown].slice(-MOST_SHOWN));
    listeners.add(add);
    return () => void listeners.delete(add);
  }, []);

  return (
    <Toast.Provider label={t("toast.one")}>
      {toasts.map(({ id, text, failed, action }) => (
        <Toast.Root
          key={id}
          type={failed ? "foreground" : "background"}
          duration={failed || action ? LONG_TOAST_MS : 4000}
          onOpenChange={() => setToasts((before) => before.filter((each) => each.id !== id))}
          className="pointer-events-auto flex animate-appear items-start gap-2.5 rounded-lg border bg-raised py-2.5 pr-2 pl-3 shadow-overlay"
        >
          {failed ? (
            <CircleAlert aria-hidden className="mt-0.5 size-4 shrink-0 text-danger" />
          ) : (
            <CircleCheck aria-hidden className="mt-0.5 size-4 shrink-0 text-success" />
          )}
          <Toast.Description className="wrap-anywhere min-w-0 flex-1">{text}</Toast.Description>
          {action && (
            <Toast.Action altText={action.label} onClick={action.run} className="link -my-0.5 h-6 px-1 font-medium">
              {action.label}
            </Toast.Action>
          )}
          <Toast.Close
            aria-label={t("toast.dismiss")}
            className="-my-0.5 grid size-6 place-items-center rounded-md text-muted hover:bg-hover"
          >
            <X aria-hidden className="size-3.5" />
          </Toast.Close>
        </Toast.Root>
      ))}
      {/* Never over the inbox's Send: beside the composer where there is room, and otherwise above it. */}
      <Toast.Viewport
        hotkey={[HOTKEY]}
        label={t("toast.region", { hotkey: HOTKEY })}
        className="pointer-events-none fixed right-4 bottom-4 z-60 max-[85rem]:[body:has([data-composer])_&]:bottom-36 flex w-76 max-w-[calc(100vw-2rem)] flex-col gap-2 outline-none"
      />
    </Toast.Provider>
  );
}
