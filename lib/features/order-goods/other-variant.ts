import { inSentence, truncate } from "@/lib/core/text";
import { choice as button } from "@/lib/core/vocabulary/choices";
import type { Command } from "@/lib/core/vocabulary/command";
import { set } from "@/lib/core/vocabulary/patches";
import type { VariantChoice } from "@/lib/core/vocabulary/shopping";
import { type Fact, within } from "@/lib/engine/fact";
import type { CallTool, Step } from "@/lib/engine/flow";
import { notMade, soldOut, whichOption } from "@/lib/features/discovery";
import type { Wanted } from "./goods";
import { t } from "./messages";
import { whatInstead } from "./replies";
import type { GoodsLine } from "./tools";

type Option = { label: string; command: Command };

const OPTIONS_OFFERED = 24;

/** The command that goes on with these options added to those given so far. */
type Again = (more: string[]) => Command;

function asking(say: (offered: ReturnType<typeof button>[]) => Step["say"], options: Option[], again: Again): Step {
  const fill = { command: again([]), field: "options", expects: "options" } as const;
  return {
    say: say(options.map(({ label, command }) => button(label, command))),
    patches: [set("question", { topic: "order_option", options, fill })],
  };
}

/** For a choice that names no other variant that can be sent: asks what is to differ, or says what cannot be had. */
export function askForVariant(choice: Fact<VariantChoice>, again: Again, besides: Option[]): Step {
  const { value } = choice;
  if (value.outcome === "ask") {
    const options = value.values
      .slice(0, OPTIONS_OFFERED)
      .map((label) => ({ label: truncate(label, 200), command: again([truncate(`${value.name}: ${label}`, 200)]) }));
    return asking((offered) => [whichOption({ choice: within(choice, value) }, offered)], options, again);
  }
  const others = value.product.options
    .filter(({ values }) => values.length > 1)
    .map(({ name }) => ({
      label: t("button.another", { option: inSentence(name) }),
      command: again([`other ${name}`]),
    }));
  const trouble = { not_made: "invalid_input", sold_out: "out_of_stock", chosen: undefined } as const;
  const why =
    value.outcome === "not_made"
      ? [notMade({ choice: within(choice, value) })]
      : value.outcome === "sold_out"
        ? [soldOut({ choice })]
        : [];
  return {
    ...asking((offered) => [...why, whatInstead({ choice }, offered)], [...others, ...besides], again),
    failure: trouble[value.outcome],
  };
}

const LINES_TRIED = 8;

/** "Make it a nine" is about the line that comes in a nine. */
export async function linesThatTake(lines: GoodsLine[], { options }: Wanted, call: CallTool): Promise<GoodsLine[]> {
  const taking: GoodsLine[] = [];
  for (const line of lines.length <= LINES_TRIED ? lines : []) {
    const { variantId } = line;
    const choice = variantId ? (await call("choose_other_variant", { variantId, options })).value : null;
    const isSame = choice?.outcome === "chosen" && choice.variantId === variantId;
    if (choice && choice.outcome !== "not_made" && !isSame) taking.push(line);
  }
  return taking;
}
