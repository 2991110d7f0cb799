"use client";

import type { ReactNode } from "react";
import { OPEN, type SurfaceState } from "@/lib/client/chat/surface-state";
import type { Surface } from "@/lib/core/vocabulary/surfaces";
import type { Send } from "./card";
import { CartSurface } from "./cart";
import { ChoicesSurface, ConstraintsSurface } from "./choices";
import { ConfirmationSurface } from "./confirmation";
import { ChangesSurface, LinkSurface, TableSurface } from "./facts";
import { FileSurface } from "./file";
import { FormSurface } from "./form";
import { OrderSurface } from "./order";
import { PhotoSurface } from "./photo";
import { ProductsSurface } from "./products";

type SurfaceViewProps = { surface: Surface; state?: SurfaceState; send?: Send };

export function SurfaceView({ surface, state = OPEN, send }: SurfaceViewProps): ReactNode {
  const shared = { state, send };
  switch (surface.kind) {
    case "products":
      return <ProductsSurface surface={surface} {...shared} />;
    case "cart":
      return <CartSurface surface={surface} {...shared} />;
    case "form":
      return <FormSurface surface={surface} {...shared} />;
    case "choices":
      return <ChoicesSurface surface={surface} {...shared} />;
    case "constraints":
      return <ConstraintsSurface surface={surface} {...shared} />;
    case "confirmation":
      return <ConfirmationSurface surface={surface} {...shared} />;
    case "changes":
      return <ChangesSurface surface={surface} />;
    case "order":
      return <OrderSurface surface={surface} />;
    case "table":
      return <TableSurface surface={surface} />;
    case "link":
      return <LinkSurface surface={surface} />;
    case "photo":
      return <PhotoSurface attachmentId={surface.attachmentId} />;
    case "file":
      return <FileSurface surface={surface} />;
    case "action_status":
      // It is shown on the confirmation that it speaks of.
      return null;
    default:
      return surface satisfies never;
  }
}
