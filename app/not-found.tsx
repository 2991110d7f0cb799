import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/ui/empty-state";
import { chatText as t } from "@/lib/core/messages/words";
import { speakToReader } from "@/lib/server/page-speech";

export default async function NotFound(): Promise<ReactNode> {
  await speakToReader();
  const home = (
    <a href="/" className="link">
      {t("notFound.home")}
    </a>
  );
  return (
    <main className="flex h-dvh">
      <EmptyState icon={Compass} title={t("notFound.title")} description={t("notFound.description")} action={home} />
    </main>
  );
}
