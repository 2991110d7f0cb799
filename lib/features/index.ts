import type { z } from "zod";
import type { ENGINE_TOOLS, ENGINE_WRITES } from "@/lib/engine/built-in";
import { type Assistant, assemble } from "@/lib/engine/feature";
import type { Interpreter } from "@/lib/engine/interpreter";
import { followingBuyer } from "@/lib/understanding/language/follow-buyer";
import { localInterpreter } from "@/lib/understanding/local";
import { type Menu, menuOf } from "@/lib/understanding/model/commands";
import { interpreterOf } from "@/lib/understanding/understand";
import { addressChanges } from "./address-changes";
import { cancellation } from "./cancellation";
import { cart } from "./cart";
import { checkout } from "./checkout";
import { discovery } from "./discovery";
import { exchanges } from "./exchanges";
import { handoff } from "./handoff";
import { languages } from "./languages";
import { orderEdits } from "./order-edits";
import { orderGoods } from "./order-goods";
import { orderProblems } from "./order-problems";
import { returns } from "./returns";
import { selling } from "./selling";
import { serviceProblems } from "./service-problems";
import { shopQuestions } from "./shop-questions";
import { stockAlerts } from "./stock-alerts";
import { storeChanges } from "./store-changes";
import { talk } from "./talk";
import { tracking } from "./tracking";
import { wordedAnswers } from "./worded-answers";

/** By folder. Where several could read the same words, the last is asked first. */
export const FEATURES = {
  talk,
  languages,
  discovery,
  "stock-alerts": stockAlerts,
  cart,
  checkout,
  tracking,
  "order-goods": orderGoods,
  cancellation,
  "address-changes": addressChanges,
  "order-problems": orderProblems,
  "order-edits": orderEdits,
  "shop-questions": shopQuestions,
  returns,
  exchanges,
  "store-changes": storeChanges,
  "worded-answers": wordedAnswers,
  handoff,
  "service-problems": serviceProblems,
  selling,
};

const ALL = Object.values(FEATURES);

export const MENU: Menu = menuOf(ALL);

const readLocally = localInterpreter(ALL);

export const ASSISTANT: Assistant = assemble(ALL, followingBuyer(interpreterOf(ALL, MENU), readLocally));

/** It never asks a language model. */
export const interpretLocally: Interpreter = followingBuyer(readLocally, readLocally);

type Each = (typeof FEATURES)[keyof typeof FEATURES];
/** That part of every feature that has it, as one table. */
type Joined<Part extends string, Feature = Each> = (
  Feature extends Record<Part, infer Table>
    ? (table: Table) => void
    : never
) extends (table: infer All) => void
  ? All
  : never;

declare module "@/lib/core/vocabulary/command" {
  interface Declared {
    command: z.infer<Each["commands"][number]>;
    tools: Joined<"tools"> & typeof ENGINE_TOOLS;
    writes: Joined<"writes"> & typeof ENGINE_WRITES;
    actions: Joined<"actions">;
  }
}
