"use client";

import { Menu } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { SCRIM } from "@/components/ui/dialog";
import { Logo } from "@/components/ui/logo";
import { useHotkeys } from "@/components/ui/use-hotkeys";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { ConnectionNotice } from "./connection-notice";
import { RAIL_EXTRAS } from "./navigation";
import { Palette } from "./palette";
import { Rail } from "./rail";
import { ShortcutsDialog } from "./shortcuts-dialog";
import { StaffContext } from "./staff-context";

type Overlay = "drawer" | "palette" | "help";

export function ConsoleShell({ staff, children }: { staff: Staff; children: ReactNode }): ReactNode {
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const controls = (name: Overlay): { open: boolean; onOpenChange: (open: boolean) => void } => ({
    open: overlay === name,
    onOpenChange: (open) => setOverlay(open ? name : null),
  });
  const rail = { onSearch: () => setOverlay("palette"), onHelp: () => setOverlay("help") };
  useHotkeys({ "mod+k": () => setOverlay(overlay === "palette" ? null : "palette"), "?": rail.onHelp });

  return (
    <StaffContext value={staff}>
      <a
        href="#main"
        className="fixed -top-12 left-2 z-60 rounded-md bg-raised px-3 py-2 focus:top-2 focus:shadow-overlay"
      >
        Skip to the page
      </a>
      <div className="flex h-dvh flex-col bg-canvas md:flex-row">
        <header className="flex shrink-0 flex-col md:w-52">
          <div className="flex h-12 shrink-0 items-center gap-2 px-2 md:mt-2 md:pl-3.5">
            <Dialog.Root {...controls("drawer")}>
              <Dialog.Trigger
                aria-label="Open the menu"
                className="grid size-10 place-items-center rounded-md text-muted hover:bg-hover md:hidden"
              >
                <Menu aria-hidden className="size-5" />
              </Dialog.Trigger>
              <Dialog.Portal>
                <Dialog.Overlay className={SCRIM} />
                <Dialog.Content
                  aria-describedby={undefined}
                  className="fixed inset-y-0 left-0 z-50 flex w-64 flex-col border-r bg-canvas pt-3 shadow-overlay"
                >
                  <Dialog.Title className="sr-only">Menu</Dialog.Title>
                  <Rail {...rail} onNavigate={() => setOverlay(null)} />
                </Dialog.Content>
              </Dialog.Portal>
            </Dialog.Root>
            <Logo className="size-5" />
            <span className="flex-1 font-semibold text-base tracking-tight">Throughline</span>
            {RAIL_EXTRAS.filter(({ roles }) => roles.includes(staff.role)).map(({ name, Extra }) => (
              <Extra key={name} />
            ))}
          </div>
          <div className="flex min-h-0 flex-1 max-md:hidden">
            <Rail {...rail} />
          </div>
        </header>
        <main
          id="main"
          className="relative flex min-h-0 min-w-0 flex-1 flex-col overflow-hidden border-t bg-surface md:my-2 md:mr-2 md:rounded-lg md:border md:shadow-control"
        >
          {children}
        </main>
      </div>
      <ConnectionNotice />
      <Palette {...controls("palette")} />
      <ShortcutsDialog {...controls("help")} />
    </StaffContext>
  );
}
