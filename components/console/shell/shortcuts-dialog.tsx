import type { ReactNode } from "react";
import { Dialog, type DialogProps } from "@/components/ui/dialog";
import { Kbd } from "@/components/ui/kbd";
import { SHORTCUTS } from "./shortcuts";

export function ShortcutsDialog(props: Pick<DialogProps, "open" | "onOpenChange">): ReactNode {
  return (
    <Dialog {...props} title="Keyboard shortcuts" description="No single key moves money or releases a hold.">
      {SHORTCUTS.map(({ heading, rows }) => (
        <section key={heading} className="not-first:mt-4">
          <h3 className="mb-1 font-medium text-faint text-xs">{heading}</h3>
          <dl>
            {rows.map(({ keys, does }) => (
              <div key={does} className="flex h-8 items-center justify-between">
                <dt>{does}</dt>
                <dd className="flex gap-1">
                  {keys.map((key) => (
                    <Kbd key={key}>{key}</Kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}
