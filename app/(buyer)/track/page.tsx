import { PackageSearch } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TrackInChatLink } from "@/components/tracking/chat-link";
import { TrackingFrame } from "@/components/tracking/tracking-frame";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { trackingText as t } from "@/lib/core/messages/words";
import { openBuyerPage, speakToReader } from "@/lib/server/page-speech";

export async function generateMetadata(): Promise<Metadata> {
  await speakToReader();
  return { title: { absolute: t("title") } };
}

export default async function FindOrderRoute(): Promise<ReactNode> {
  return (
    <TrackingFrame shop={await openBuyerPage()}>
      <Card>
        <h1 className="sr-only">{t("title")}</h1>
        <EmptyState
          icon={PackageSearch}
          title={t("find.title")}
          description={t("find.description")}
          action={<TrackInChatLink />}
        />
      </Card>
    </TrackingFrame>
  );
}
