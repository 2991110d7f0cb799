import { kindOfOption } from "@/lib/core/product-words";
import type { Command, CommandOf } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { clear, set } from "@/lib/core/vocabulary/patches";
import type { VariantChoice } from "@/lib/core/vocabulary/shopping";
import type { Fact } from "@/lib/engine/fact";
import type { CallTool, CommandFlow, Step } from "@/lib/engine/flow";
import { orAnArticle } from "@/lib/features/shop-questions";
import { worded } from "@/lib/features/worded-answers";
import { FROM_FIELDS } from "./commands";
import { isInterrupting } from "./goal";
import { choosing, isStep, offerToBuy, readChoice, select, unsettled } from "./offer-product";
import { inView, resolveProduct } from "./references";
import {
  aboutProduct,
  brandAnswer,
  optionsAnswer,
  priceAnswer,
  quotedAnswer,
  recordIsSilent,
  stockAnswer,
} from "./replies/product";

function adding(productId: string, quantity?: number): (options: string[]) => Command {
  return (options) => ({ type: "add_to_cart", product: { productId }, options, quantity });
}

export const viewProduct: CommandFlow<"view_product"> = async (command, scene, call) => {
  const found = await resolveProduct(
    { ...command, again: (productId, options) => ({ ...command, product: { productId }, options }) },
    scene,
    call,
  );
  if ("step" in found) return found.step;
  const { productId, options } = found;
  const choice = await readChoice(productId, options, scene, call);
  if (isStep(choice)) return choice;
  const about = aboutProduct({ choice, quoted: await call("quote_description", { productId, question: null }) });
  const { quantity } = command;
  const step: Step =
    choice.value.outcome === "chosen"
      ? offerToBuy(choice.value, quantity)
      : unsettled(choice, adding(productId, quantity), scene);
  return {
    ...step,
    say: [about, ...(step.say ?? [])],
    patches: [select(choice.value, scene), clear("cartLine"), ...(step.patches ?? [])],
    goals: choosing(choice, quantity, choice.value.outcome === "ask" ? "choosing" : "viewing"),
    outcome: "moved_on",
  };
};

type Question = CommandOf<"product_question">;

const MEASURED: readonly Question["aspect"][] = ["size", "capacity", "weight"];

async function answerFromRecord(
  { question, aspect, quantity }: Question,
  choice: Fact<VariantChoice>,
  scene: Scene,
  call: CallTool,
): Promise<Step> {
  const { productId, options, brand } = choice.value.product;
  if (aspect === "brand" && brand) return { say: [brandAnswer({ choice })] };
  const inWords =
    aspect && !FROM_FIELDS.includes(aspect) && (await worded({ question, productIds: [productId] }, scene, call));
  if (inWords) return { say: [inWords] };
  const quoted = await call("quote_description", { productId, question: aspect ? question : null, aspect });
  if (!aspect) return { say: [aboutProduct({ choice, quoted })] };
  const also = quoted.value.answers ? [quotedAnswer({ choice, quoted })] : [];
  if (aspect === "price") return { say: [priceAnswer({ choice }, quantity), ...also] };
  if (aspect === "stock") return { say: [stockAnswer({ choice }), ...also] };
  if (aspect === "options") return { say: [optionsAnswer({ choice }), ...also] };
  const hasSizes =
    MEASURED.includes(aspect) &&
    options.some(({ name, values }) => kindOfOption(name) === "size" || values.some((value) => /\d/.test(value)));
  const sizes = hasSizes ? [optionsAnswer({ choice })] : [];
  if (quoted.value.answers) return { say: [...also, ...sizes] };
  return hasSizes ? { say: sizes } : { say: [recordIsSilent({ choice, quoted })], failure: "no_answer" };
}

const askTheRecord: CommandFlow<"product_question"> = async (command, scene, call, assistant) => {
  const { aspect } = command;
  const again = (productId: string, options: string[]): Question => ({ ...command, product: { productId }, options });
  const found = await resolveProduct({ ...command, again }, scene, call);
  if ("step" in found) {
    const { inHand } = inView(scene);
    // In "how long is the handle?" a part of the product in hand stands as its name.
    const isOfAPart = inHand && found.step.failure === "no_results" && !FROM_FIELDS.includes(aspect);
    return isOfAPart ? askTheRecord(again(inHand, []), scene, call, assistant) : found.step;
  }
  const { productId } = found;
  // A question about what there is must not be narrowed by what has been chosen, nor undo it.
  const remembering = aspect !== "options";
  const isOfAVariant = aspect === "price" || aspect === "stock";
  const asked = await readChoice(productId, remembering ? found.options : [], scene, call, { remembering });
  // In "is the blue one waterproof?" the colour only points; in "does it come in blue?" it is the question.
  const isBeside = !isStep(asked) && asked.value.outcome === "not_made" && !isOfAVariant;
  const choice = isBeside ? await readChoice(productId, [], scene, call) : asked;
  if (isStep(choice)) return choice;
  const { outcome } = choice.value;
  const answer =
    outcome === "not_made" || (outcome === "sold_out" && aspect === "stock")
      ? { say: unsettled(choice, adding(productId), scene).say }
      : await answerFromRecord(command, choice, scene, call);

  const selecting = remembering || scene.state.selected?.productId !== productId ? [select(choice.value, scene)] : [];
  if (isInterrupting(scene, productId)) return { ...answer, patches: selecting, outcome: "aside" };
  const isChoosing = scene.state.question?.topic === "which_option" && scene.state.selected?.productId === productId;
  if (isChoosing) return { ...answer, outcome: "same_question" };
  const followUp = again(productId, []);
  const offer =
    outcome === "chosen" || outcome === "ask"
      ? offerToBuy(choice.value, undefined, followUp)
      : { say: [], patches: [set("question", { topic: "answered", followUp })] };
  const isAnother = scene.state.selected?.productId !== productId;
  return {
    ...answer,
    say: [...(answer.say ?? []), ...offer.say],
    patches: [...selecting, ...(isAnother ? [clear("cartLine")] : []), ...offer.patches],
    goals: choosing(choice, undefined, "viewing"),
  };
};

export const productQuestion: CommandFlow<"product_question"> = async (command, scene, call, assistant) =>
  orAnArticle(await askTheRecord(command, scene, call, assistant), command.question, call);
