import { tool } from "@/lib/assistant/tools/tool";
import { listLedger, readBalance } from "@/lib/commerce/sellers/queries/balance";
import { readPayoutNews, readReviewNews, readSellerMessage } from "@/lib/commerce/sellers/queries/news";
import { listSales, readSale } from "@/lib/commerce/sellers/queries/sales";
import { ACCOUNT_TOOLS } from "./account";
import { DRAFT_TOOLS } from "./drafts";
import { sellerTool } from "./seller-tool";

/** With "Older orders" they fit one WhatsApp list. */
const SALES_SHOWN = 8;
const ENTRIES_SHOWN = 8;

export const SELLER_TOOLS = {
  ...ACCOUNT_TOOLS,
  ...DRAFT_TOOLS,
  list_sales: sellerTool(async ({ tx, seller }, { offset }: { offset: number }) => {
    const found = await listSales(tx, seller.id, { limit: SALES_SHOWN + 1, offset });
    const sales = found.slice(0, SALES_SHOWN).map(({ address: _, ...sale }) => sale);
    return { sales, nextOffset: found.length > SALES_SHOWN ? offset + SALES_SHOWN : null };
  }),
  read_sale: sellerTool(({ tx, seller }, { number }: { number: string }) => readSale(tx, seller.id, { number })),
  read_earnings: sellerTool(async ({ tx, seller, guard }, _: null) => {
    await guard([{ type: "payout", id: seller.id }]);
    const { items } = await listLedger(tx, seller.id, { limit: ENTRIES_SHOWN });
    return { ...(await readBalance(tx, seller.id)), entries: items };
  }),
  read_review_news: tool(({ tx, actor }, { sellerId }: { sellerId: string }) =>
    readReviewNews(tx, actor.conversationId, sellerId),
  ),
  read_payout_news: tool(({ tx, actor }, { payoutId }: { payoutId: string }) =>
    readPayoutNews(tx, actor.conversationId, payoutId),
  ),
  read_seller_message: tool(({ tx, actor }, { messageId }: { messageId: string }) =>
    readSellerMessage(tx, actor.conversationId, messageId),
  ),
};
