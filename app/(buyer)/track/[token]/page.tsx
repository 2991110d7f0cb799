import { Unlink } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TrackInChatLink } from "@/components/tracking/chat-link";
import { OrderPage } from "@/components/tracking/order-page";
import { TrackingFrame } from "@/components/tracking/tracking-frame";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { viewOrder } from "@/lib/commerce/orders/queries/order-view";
import { readTimeline } from "@/lib/commerce/orders/queries/read-order";
import { readLinkedOrder } from "@/lib/commerce/orders/queries/tracking-link";
import { trackingText as t } from "@/lib/core/messages/words";
import { currentApp } from "@/lib/server/current-app";
import { openBuyerPage, speakToReader } from "@/lib/server/page-speech";

export async function generateMetadata(): Promise<Metadata> {
  await speakToReader();
  return { title: { absolute: t("title") }, robots: { index: false } };
}

export default async function TrackingRoute({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const { token } = await params;
  const app = await currentApp();
  const [shop, copy] = await Promise.all([openBuyerPage(), readLinkedOrder(app, token)]);
  if (copy) await app.services.liveStore.refresh(copy);
  const order = copy?.remoteId ? await readLinkedOrder(app, token) : copy;
  const addressChange = order && (await readTimeline(app, order.id)).findLast(({ kind }) => kind === "address_changed");
  return (
    <TrackingFrame shop={shop} orderNumber={order?.number}>
      {order ? (
        <OrderPage order={await viewOrder(app, order)} addressChangedAt={addressChange?.at.toISOString()} />
      ) : (
        <Card>
          <h1 className="sr-only">{t("title")}</h1>
          <EmptyState
            icon={Unlink}
            action={<TrackInChatLink />}
            title={t("expired.title")}
            description={t("expired.description")}
          />
        </Card>
      )}
    </TrackingFrame>
  );
}
