import type { Command, CommandOf } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { clear, set } from "@/lib/core/vocabulary/patches";
import { within } from "@/lib/engine/fact";
import { type CallTool, type CommandFlow, type Step, shownNow } from "@/lib/engine/flow";
import { worded } from "@/lib/features/worded-answers";
import { FROM_FIELDS } from "./commands";
import { inView, resolveProducts } from "./references";
import { cheapestOf, comparison, inBrief, nameTwo } from "./replies/product";

const COMPARED = 4;

/** With none named it is those in view, and one name alone stands for all that have it: "the two kettles". */
async function toCompare(
  command: CommandOf<"compare_products">,
  scene: Scene,
  call: CallTool,
): Promise<string[] | Step> {
  const { products } = command;
  const { seen, inHand } = inView(scene);
  const productIds: string[] = [];
  // The last is the likeliest to be named in full: "the steel or the copper kettle".
  for (const [at, product] of [...products.entries()].reverse()) {
    const again = (productId: string): Command => ({
      ...command,
      products: [...products.slice(0, at), ...[productId, ...productIds].map((id) => ({ productId: id }))].slice(
        0,
        COMPARED,
      ),
    });
    const alone = products.length === 1 && product.words ? { ...product, pick: "all" as const } : product;
    const found = await resolveProducts(
      { product: alone, again, like: product.words ? productIds[0] : undefined, besides: productIds },
      scene,
      call,
    );
    if (!Array.isArray(found)) return found;
    productIds.unshift(...found.map(({ productId }) => productId));
  }
  const others =
    productIds.length === 0 ? seen : products.length === 1 && productIds.length === 1 && inHand ? [inHand] : [];
  return [...new Set([...others, ...productIds])].slice(0, COMPARED);
}

export const compareProducts: CommandFlow<"compare_products"> = async (command, scene, call) => {
  const productIds = await toCompare(command, scene, call);
  if (!Array.isArray(productIds)) return productIds;
  const { question = null, aspect } = command;
  const products = await call("read_products", { productIds });
  const [first, second] = products.value;
  if (!first) return { say: [nameTwo()], failure: "ambiguous_reference" };
  const product = { productId: first.productId };
  if (!second)
    return {
      next: [question ? { type: "product_question", product, question, aspect } : { type: "view_product", product }],
    };

  const inWords =
    question && !FROM_FIELDS.includes(aspect) ? await worded({ question, productIds }, scene, call) : null;
  const say = [aspect === "price" ? cheapestOf({ products }) : inWords, comparison({ products })].filter(
    (each) => each !== null,
  );
  for (const each of aspect === "price" || inWords ? [] : products.value) {
    const { productId } = each;
    const onThePoint = await call("quote_description", { productId, question, aspect });
    const quoted = onThePoint.value.answers
      ? onThePoint
      : await call("quote_description", { productId, question: null });
    say.push(inBrief({ product: within(products, each), quoted }, onThePoint.value.answers));
  }
  // From here "the cheaper one" and "the second" are among these.
  const shown = {
    run: products.run,
    productIds,
    sort: "relevance",
    offset: 0,
    more: false,
    ...shownNow(scene),
  } as const;
  return { say, patches: [set("search", shown), clear("selected"), clear("cartLine")] };
};
