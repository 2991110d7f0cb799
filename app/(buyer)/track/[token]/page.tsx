import { Unlink } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OrderPage } from "@/components/tracking/order-page";
import { TrackingFrame } from "@/components/tracking/tracking-frame";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { viewOrder } from "@/lib/commerce/orders/queries/order-view";
import { readLinkedOrder } from "@/lib/commerce/orders/queries/tracking-link";
import { currentApp } from "@/lib/server/current-app";
import { readShopFront } from "@/lib/server/shop-front";

export const metadata: Metadata = { title: { absolute: "Your order" }, robots: { index: false } };

export default async function TrackingRoute({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const { token } = await params;
  const app = await currentApp();
  const [shop, order] = await Promise.all([readShopFront(app), readLinkedOrder(app, token)]);
  return (
    <TrackingFrame shop={shop}>
      {order ? (
        <OrderPage order={await viewOrder(app, order)} />
      ) : (
        <Card>
          <h1 className="sr-only">Your order</h1>
          <EmptyState
            icon={Unlink}
            title="This link no longer works"
            description="It has expired, or part of it is missing. Ask about your order in the chat, and we'll check it's you with a code by email."
          />
        </Card>
      )}
    </TrackingFrame>
  );
}
