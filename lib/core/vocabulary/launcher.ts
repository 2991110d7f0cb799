import { langOf } from "@/lib/core/languages/page-words";
import { speech } from "@/lib/core/languages/speech";
import { chatText as t } from "@/lib/core/messages/words";

export type LauncherLabels = { label: string; unreadLabel: string; lang: string };

/** The widget's loader is too small to hold a formatter, so it only puts the number in place of `{count}`. */
export function launcherLabels(shop: string): LauncherLabels {
  return {
    label: t("widget.launcher", { shop }),
    unreadLabel: t("widget.launcherUnread", { shop, count: "{count}" }),
    lang: langOf(speech().locale),
  };
}
