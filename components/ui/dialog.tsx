"use client";

import { clsx } from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useRef } from "react";
import { chatText as t } from "@/lib/core/messages/words";

const PLACES = {
  md: "inset-x-3 top-[10dvh] mx-auto max-h-[80dvh] max-w-md rounded-xl border",
  lg: "inset-x-3 top-[6dvh] mx-auto max-h-[88dvh] max-w-2xl rounded-xl border",
  drawer: "inset-y-0 right-0 w-full max-w-xl border-l",
};

export const SCRIM = "fixed inset-0 z-50 bg-black/40";

export type DialogProps = {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  title: ReactNode;
  description?: ReactNode;
  /** `drawer` is a full-height panel on the right, for the detail of a row. */
  size?: keyof typeof PLACES;
  /** A click beside it does not close it, so the second click of a double click cannot hide a result. */
  persistent?: boolean;
  footer?: ReactNode;
  children?: ReactNode;
};

export function Dialog({
  open,
  onOpenChange,
  title,
  description,
  size = "md",
  persistent,
  footer,
  children,
}: DialogProps): ReactNode {
  // Radix returns focus only to its own Trigger, and these dialogs are opened by state.
  const opener = useRef<Element | null>(null);
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      <Radix.Portal>
        <Radix.Overlay className={SCRIM} />
        <Radix.Content
          {...(description ? {} : { "aria-describedby": undefined })}
          onInteractOutside={(event) => persistent && event.preventDefault()}
          onOpenAutoFocus={() => {
            opener.current = document.activeElement;
          }}
          onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
          className={clsx(
            "fixed z-50 flex animate-appear flex-col bg-raised shadow-overlay outline-none",
            PLACES[size],
          )}
        >
          <div className="px-5 pt-4 pr-12 pb-2">
            <Radix.Title className="wrap-anywhere font-semibold text-lg tracking-tight">{title}</Radix.Title>
            {description && <Radix.Description className="mt-1 text-muted">{description}</Radix.Description>}
          </div>
          <div className="min-h-0 flex-1 overflow-y-auto px-5 pt-2 pb-5">{children}</div>
          {footer && <div className="flex flex-wrap justify-end gap-2 border-t px-5 py-3">{footer}</div>}
          <Radix.Close
            aria-label={t("page.close")}
            className="absolute top-3.5 right-3.5 grid size-7 place-items-center rounded-md text-muted hover:bg-hover"
          >
            <X aria-hidden className="size-4" />
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
