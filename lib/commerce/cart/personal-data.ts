import type { PersonalData } from "@/lib/platform/personal-data";
import { emptyCart } from "./edit";
import { readCart } from "./queries";

export const cartPersonalData: PersonalData = {
  name: "cart",
  async export(ctx, { buyerId }) {
    const { lines } = await readCart(ctx, buyerId);
    return lines.map(({ sku, title, quantity }) => ({ sku, title, quantity }));
  },
  eraseBuyer: emptyCart,
};
