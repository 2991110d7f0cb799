import { stat } from "node:fs/promises";
import type { Input } from "@/lib/cli/command";
import { readInputFile } from "@/lib/cli/command";
import { describePlayed, describeScores } from "@/lib/cli/eval/describe";
import { fillShop } from "@/lib/cli/eval/fill-shop";
import { readFolder } from "@/lib/cli/eval/folder";
import { type Played, play } from "@/lib/cli/eval/play";
import { withScratchApp } from "@/lib/cli/eval/scratch-app";
import { report, SetupError, valueOrStop } from "@/lib/cli/report";
import { readSettings, type Settings } from "@/lib/cli/settings";
import { warmUp } from "@/lib/cli/warm-up";
import { requireDatabase } from "@/lib/cli/with-database";
import { withShopApp } from "@/lib/cli/with-shop";
import { LIMITS } from "@/lib/core/limits";
import { present } from "@/lib/core/result";
import { modelSetting } from "@/lib/core/settings/assistant";
import { countOf } from "@/lib/core/text";
import type { Interpreter } from "@/lib/engine/interpreter";
import { ASSISTANT, interpretLocally } from "@/lib/features";
import { readFirstAdministrator } from "@/lib/identity/staff/queries";
import { findLanguage } from "@/lib/platform/languages/languages";
import { shopLanguages } from "@/lib/platform/languages/locale";
import { changeSetting } from "@/lib/platform/settings/change";
import { describeOutcomes } from "@/lib/understanding/evaluation/describe";
import { evaluate } from "@/lib/understanding/evaluation/evaluate";
import { readLabelled } from "@/lib/understanding/evaluation/labelled";

function settingsFor(withModel: boolean): Settings {
  const settings = readSettings();
  if (withModel && !settings.env.MODEL_PROVIDER) throw new SetupError("--model needs MODEL_PROVIDER and MODEL_NAME.");
  return settings;
}

/** No turn is decided here, so the model is asked whether or not the shop would have needed it. */
const askingTheModel: Interpreter = async (...given) => {
  const understanding = await ASSISTANT.interpret(...given);
  return understanding.reconsider?.() ?? understanding;
};

async function measureMessages(file: string, withModel: boolean): Promise<void> {
  const messages = valueOrStop(readLabelled(await readInputFile(file, LIMITS.labelledFileBytes)));
  const settings = settingsFor(withModel);
  await warmUp(settings.env);
  await withShopApp(settings, async (app) => {
    console.log(`\n${describeOutcomes(await evaluate(app, withModel ? askingTheModel : interpretLocally, messages))}`);
  });
}

async function playConversations(path: string, filter: string | undefined, switches: Input["switches"]): Promise<void> {
  const folder = await readFolder(path, filter);
  const [withModel, copy] = [switches.has("model"), folder.catalog === null];
  const settings = settingsFor(withModel);
  if (copy) requireDatabase(settings);
  if (folder.ignored.length > 0) report("Ignored", `${folder.ignored.join(", ")}: no part of a step`);
  await warmUp(settings.env);
  const all: Played[] = [];
  await withScratchApp(settings, { copy, withModel }, async (app) => {
    const staff = present(await readFirstAdministrator(app), "the first administrator");
    // Before the folder's own settings, which may say otherwise.
    await changeSetting(app, modelSetting, { use: "always", dailyTokens: 0 });
    await fillShop(app, staff, folder);
    const served = await shopLanguages(app);
    const unserved = folder.scripts.find(
      ({ locale }) => locale && !served.some(({ code }) => code === findLanguage(locale)?.code),
    );
    if (unserved)
      report(
        "Warning",
        `${unserved.name}: the shop does not serve ${unserved.locale}. Add it to settings.shop.languages in shop.json.`,
      );
    const shop = copy ? "a copy of the shop" : "the folder's catalogue";
    report("Playing", `${countOf(folder.scripts.length, "conversation")} on ${shop}\n`);
    for (const script of folder.scripts) {
      const played = await play(app, { staff, address: folder.shop.address }, script);
      if (played.fault || switches.has("all")) console.log(describePlayed(played));
      all.push(played);
    }
    console.log(describeScores(all));
  });
  const failed = all.filter(({ fault }) => fault).length;
  if (failed > 0) throw new SetupError(`${countOf(failed, "conversation")} failed.`);
}

export async function run({ operands: [path = "", filter], switches }: Input): Promise<void> {
  const found = await stat(path).catch(() => null);
  if (found?.isDirectory()) return playConversations(path, filter, switches);
  if (found && filter !== undefined) throw new SetupError("Only a folder of conversations takes a filter.");
  return measureMessages(path, switches.has("model"));
}
