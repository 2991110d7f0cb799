"use client";

import { useSetting } from "@/components/console/settings/use-setting";
import { useStaff } from "@/components/console/shell/staff-context";
import { useApi } from "@/lib/client/api/hooks";
import type { CaseContext, CaseDetail } from "@/lib/core/contracts/case-detail";
import { listSavedRepliesContract, type SavedReply } from "@/lib/core/contracts/saved-replies";
import { fillVariables } from "@/lib/core/reply-variables";
import { shopSetting } from "@/lib/core/settings/shop";
import { fold } from "@/lib/core/text";

/** The saved replies that a draft such as "/ref" asks for, filled in for this case. Null for any other draft. */
export function useSavedReplies(draft: string, detail?: CaseDetail, context?: CaseContext): SavedReply[] | null {
  const replies = useApi(listSavedRepliesContract, {}).data?.items ?? [];
  const shopName = useSetting(shopSetting).data?.name;
  const staff = useStaff();
  const asked = /^\/(.{0,60})$/.exec(draft)?.[1];
  if (asked === undefined) return null;

  const { buyer, orders = [] } = context ?? {};
  const order = orders.find(({ id }) => detail?.subjects.some((subject) => subject.id === id)) ?? orders[0];
  const values = {
    "buyer.name": buyer?.name,
    "buyer.first_name": buyer?.name?.split(" ")[0],
    "order.number": order?.number,
    "case.number": detail?.number.toString(),
    "staff.first_name": staff.name.split(" ")[0],
    "shop.name": shopName,
  };
  const matching = (field: "name" | "text"): SavedReply[] =>
    replies.filter((reply) => fold(reply[field]).includes(fold(asked)));
  return [...new Set([...matching("name"), ...matching("text")])].map((reply) => ({
    ...reply,
    text: fillVariables(reply.text, values),
  }));
}
