import { addSampleArticles } from "@/lib/commerce/articles/sample";
import { sampleSetting } from "@/lib/core/settings/sample";
import type { Ctx } from "@/lib/platform/context";
import { changeSetting } from "@/lib/platform/settings/change";
import { readFreshSetting } from "@/lib/platform/settings/read";

/** Only a new database is filled. One whose filling was interrupted is finished. */
export async function fillSampleShopOnce(app: Ctx): Promise<void> {
  const { status } = await readFreshSetting(app, sampleSetting);
  if (status === "present" || status === "absent") return;
  if (app.env.SAMPLE_DATA === "0") return void (await changeSetting(app, sampleSetting, { status: "absent" }));
  await changeSetting(app, sampleSetting, { status: "filling" });
  await addSampleArticles(app);
  await changeSetting(app, sampleSetting, { status: "present" });
}
