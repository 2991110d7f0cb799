"use client";

import { Bell, BellOff } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { z } from "zod";
import { IconButton } from "@/components/ui/button";
import { Popover } from "@/components/ui/menu";
import { Switch } from "@/components/ui/switch";
import { toast } from "@/components/ui/toast";
import { useApi } from "@/lib/client/api/hooks";
import { DeviceStore } from "@/lib/client/chat/device-store";
import { countCasesContract } from "@/lib/core/contracts/cases";
import { casePath } from "@/lib/core/vocabulary/cases";
import { chime } from "./chime";

const store = new DeviceStore("console");
const SILENT = { sound: false, desktop: false };
const alertsSchema = z.object({ sound: z.boolean(), desktop: z.boolean() }).catch(SILENT);
type Alerts = z.infer<typeof alertsSchema>;

export function InboxCount(): ReactNode {
  return useApi(countCasesContract, {}).data?.waiting || null;
}

/** Next writes the title afresh on every navigation, so the count is put back whenever the head changes. */
function useCountInTitle(count: number): void {
  useEffect(() => {
    function apply(): void {
      const title = document.title.replace(/^(\(\d+\) ?)?/, count > 0 ? `(${count}) ` : "").trim();
      if (document.title !== "" && title !== document.title) document.title = title;
    }
    apply();
    const observer = new MutationObserver(apply);
    observer.observe(document.head, { childList: true, subtree: true, characterData: true });
    return () => observer.disconnect();
  }, [count]);
}

/** Shows one, because a phone's browser grants the permission and then refuses a page's notifications. */
async function canNotify(): Promise<boolean> {
  try {
    if ((await Notification.requestPermission()) !== "granted") return false;
    new Notification("Desktop notifications are on");
    return true;
  } catch {
    return false;
  }
}

/** New work shows in the tab's title on every console page, and may also ring. The choice is this browser's. */
export function InboxAlerts(): ReactNode {
  const counts = useApi(countCasesContract, {}).data;
  const router = useRouter();
  const [alerts, setAlerts] = useState(SILENT);
  useEffect(() => setAlerts(alertsSchema.parse(store.read("alerts"))), []);
  useCountInTitle(counts?.waiting ?? 0);

  const ring = useEffectEvent(({ id, number }: { id: string; number: number }) => {
    if (alerts.sound) chime();
    if (!alerts.desktop || document.hasFocus()) return;
    // It may show on a locked screen, so it names no buyer. The tag makes several tabs show it once.
    new Notification(`Case #${number} is waiting`, { tag: id }).onclick = () => {
      window.focus();
      router.push(casePath(id));
    };
  });
  const heard = useRef<string | null>(null);
  useEffect(() => {
    if (!counts) return;
    const since = counts.newest?.since ?? "";
    if (heard.current !== null && since <= heard.current) return;
    if (heard.current !== null && counts.newest) ring(counts.newest);
    heard.current = since;
  }, [counts]);

  async function change(fields: Partial<Alerts>): Promise<void> {
    if (fields.desktop && !(await canNotify())) {
      return toast.error(
        "This browser does not allow notifications from the console. Allow them in its site settings.",
      );
    }
    if (fields.sound) chime();
    store.write("alerts", { ...alerts, ...fields });
    setAlerts({ ...alerts, ...fields });
  }

  const trigger = (
    <IconButton size="sm" icon={alerts.sound || alerts.desktop ? Bell : BellOff} label="Alerts for new work" />
  );
  return (
    <Popover label="Alerts for new work" align="start" trigger={trigger} className="flex w-72 flex-col gap-3 p-3">
      <Switch
        label="Sound"
        hint="When a case begins to wait for you."
        checked={alerts.sound}
        onCheckedChange={(sound) => change({ sound })}
      />
      <Switch
        label="Desktop notification"
        hint="While you are in another window."
        checked={alerts.desktop}
        onCheckedChange={(desktop) => change({ desktop })}
      />
    </Popover>
  );
}
