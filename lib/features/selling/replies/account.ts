import { lazyFields } from "@/lib/core/languages/lazy-fields";
import type { Proposal } from "@/lib/core/vocabulary/action";
import { choice, TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import type { SellerStanding } from "@/lib/core/vocabulary/sellers";
import { confirmationOf } from "@/lib/engine/replies";
import { buttons, phrase, template } from "@/lib/engine/template";
import { t } from "@/lib/features/selling/messages";

// A WhatsApp button holds 20 characters.
export const MY_DRAFTS = choice(() => t("button.myDrafts"), { type: "seller_drafts" });
export const NEW_PRODUCT = choice(() => t("button.listProduct"), { type: "seller_new_draft" });
export const MY_SALES = choice(() => t("button.mySales"), { type: "seller_orders" });
export const MY_BALANCE = choice(() => t("button.myBalance"), { type: "seller_payouts" });
export const VERIFY = choice(() => t("button.verifyMyBusiness"), { type: "seller_verification" });

export const checkAndConfirm = template("seller.confirm", 1, ({ proposal }: { proposal: Proposal }) => ({
  text: t("seller.confirm", { confirmLabel: proposal.summary.confirmLabel }),
  surfaces: [confirmationOf(proposal)],
}));

const NEW_CODE = choice(() => t("button.getNewCode"), { type: "seller_sign_in" });

export const askSellerEmail = phrase("seller.ask_email", 1, ({ returning }: { returning: boolean }) =>
  returning
    ? { text: t("seller.ask_email.returning") }
    : {
        text: t("seller.ask_email"),
        surfaces: [buttons(TALK_TO_A_PERSON)],
      },
);

export const codeSent = template("seller.code_sent", 1, (_: { sent: object }) => ({
  text: t("seller.code_sent"),
  surfaces: [buttons(NEW_CODE)],
}));

export const askSellerCode = phrase("seller.ask_code", 1, () => ({
  text: t("seller.ask_code"),
  surfaces: [buttons(NEW_CODE)],
}));

const CODE_FAULTS = lazyFields<Record<"wrong" | "expired" | "locked", string>>({
  wrong: () => t("seller.code_refused.wrong"),
  expired: () => t("seller.code_refused.expired"),
  locked: () => t("seller.code_refused.locked"),
});

export const codeRefused = template(
  "seller.code_refused",
  1,
  (_: { check: object }, why: keyof typeof CODE_FAULTS) => ({
    text: CODE_FAULTS[why],
    surfaces: why === "wrong" ? [buttons(NEW_CODE)] : [],
  }),
);

export const signedIn = template("seller.signed_in", 1, ({ seller }: { seller: SellerStanding }) => ({
  text: t("seller.signed_in", { name: seller.name }),
}));

export const signedOut = phrase("seller.signed_out", 1, () => ({
  text: t("seller.signed_out"),
}));

export const sellerMenu = template(
  "seller.menu",
  1,
  ({ seller: { status, suspended } }: { seller: SellerStanding }) => ({
    text: t("seller.menu", { standing: suspended ? "suspended" : status }),
    surfaces: [
      buttons(
        ...(status === "unverified" || status === "rejected" ? [VERIFY] : []),
        ...[NEW_PRODUCT, MY_DRAFTS, MY_SALES, MY_BALANCE],
        ...(status === "verified" || status === "in_review"
          ? [choice(t("button.businessDetails"), { type: "seller_verification" })]
          : []),
        ...(suspended ? [TALK_TO_A_PERSON] : []),
        choice(t("button.signOut"), { type: "seller_sign_out" }),
      ),
    ],
  }),
);

/** A refusal's own sentence, with the way out where there is one. */
export const sellerRefused = template(
  "seller.refused",
  1,
  ({ refusal }: { refusal: { code?: string; message: string } }) => {
    const ways = {
      unverified: VERIFY,
      suspended: TALK_TO_A_PERSON,
      unknown_sale: MY_SALES,
      unknown_draft: MY_DRAFTS,
      too_many_drafts: MY_DRAFTS,
    };
    const offered = Object.entries(ways).flatMap(([code, way]) => (code === refusal.code ? [way] : []));
    return { text: refusal.message, surfaces: [buttons(...offered)] };
  },
);

export const handedToStaff = template("seller.handed_to_staff", 1, (_: { handoff: object }, draft: string | null) => ({
  text: draft === null ? t("seller.handed_to_staff.payouts") : t("seller.handed_to_staff.draft", { draft }),
}));
