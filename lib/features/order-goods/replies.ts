import { sentences } from "@/lib/core/text";
import type { OrderView } from "@/lib/core/vocabulary/order-view";
import type { VariantChoice } from "@/lib/core/vocabulary/shopping";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { buttons, template } from "@/lib/engine/template";
import { t } from "./messages";

export const whichItem = template(
  "goods.which_item",
  1,
  (
    { order: { number } }: { order: OrderView },
    { offered, unknown, unknownKept }: { offered: Choice[]; unknown?: string; unknownKept?: string },
  ) => ({
    text: sentences(
      unknown && t("goods.which_item.unknown", { words: unknown, number }),
      unknownKept ? t("goods.which_item.not_kept", { words: unknownKept, number }) : t("goods.which_item", { number }),
    ),
    surfaces: [buttons(...offered)],
  }),
);

export const whatInstead = template(
  "goods.what_instead",
  1,
  ({ choice }: { choice: VariantChoice }, offered: Choice[]) => ({
    text: t("goods.what_instead", { title: choice.product.title }),
    surfaces: offered.length > 0 ? [buttons(...offered)] : [],
  }),
);
