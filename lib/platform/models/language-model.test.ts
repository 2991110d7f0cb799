import { eq } from "drizzle-orm";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { settings } from "@/drizzle/schema/platform";
import { modelSetting } from "@/lib/core/settings/assistant";
import { ensureFirstAdministrator } from "@/lib/identity/staff/first-administrator";
import { readFreshSetting } from "@/lib/platform/settings/read";
import { keepModelUse } from "@/lib/server/keep-model-use";
import { commands, FAKE_TOKENS, failing, startFakeModel } from "@/lib/testing/fake-model";
import { openShop } from "@/lib/testing/shop";
import { callModel } from "./call-model";
import { askModel } from "./language-model";

const model = await startFakeModel();
afterAll(model.close);
const REQUEST = { system: "Fixed.", prompt: "{}", schema: z.object({ fine: z.boolean() }) };
const FINE = { fine: true };
const open = (provider: "openai-compatible" | "anthropic" = "openai-compatible", more = {}) =>
  openShop({ env: { ...model.env(provider), ...more } });
const outcomeIn = async ({ app }) => {
  const answer = await askModel(app, { purpose: "reading" }, REQUEST);
  await app.idle();
  return answer.ok ? "answered" : answer.failure;
};
const sent = () => model.calls.map(({ body }) => JSON.parse(body));

test("after three failures in a row nobody waits for the model, until one call finds it back", async () => {
  const shop = await open();
  model.willAnswer(failing(401));
  for (let call = 0; call < 3; call++) expect(await outcomeIn(shop)).toBe("refused");
  expect(await outcomeIn(shop)).toBe("circuit_open");
  shop.app.advance(31_000);
  expect([await outcomeIn(shop), await outcomeIn(shop)]).toEqual(["refused", "circuit_open"]);
  expect(model.calls).toHaveLength(4);

  model.willAnswer(FINE);
  shop.app.advance(31_000);
  expect((await Promise.all([outcomeIn(shop), outcomeIn(shop)])).includes("answered")).toBe(true);
  expect(await outcomeIn(shop)).toBe("answered");
});

test("the day's budget stops calls until the next day, and reports show the turns, the tokens and the fallbacks", async () => {
  const shop = await open();
  const perCall = FAKE_TOKENS.input + FAKE_TOKENS.output;
  await shop.set(modelSetting, { use: "always", dailyTokens: 2 * perCall });
  model.willAnswer(commands(["view_cart"]));
  const buyer = await shop.buyer();
  for (let turn = 0; turn < 3; turn++) {
    await buyer.say("what is in my cart");
    await shop.app.idle();
  }
  expect(model.calls).toHaveLength(2);
  expect((await shop.ops("GET", "/reports/interpreters")).groups).toMatchObject([
    { label: "The language model", count: 2 },
    { label: "Fallback: the day's tokens are used up", count: 1 },
  ]);
  expect(await shop.ops("GET", "/reports/model_tokens")).toMatchObject({ count: 2, total: 2 * perCall });
  shop.app.advance(86_400_000);
  model.willAnswer(FINE);
  expect(await outcomeIn(shop)).toBe("answered");
});

test("a server that refuses max_tokens gets max_completion_tokens from then on", async () => {
  const { env } = (await open("openai-compatible", { MODEL_EFFORT: "low" })).app;
  const dialect = {};
  model.willAnswer(failing(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."), FINE);
  expect([(await callModel(env, dialect, REQUEST)).ok, (await callModel(env, dialect, REQUEST)).ok]).toEqual([
    true,
    true,
  ]);
  expect(sent().map((body) => [body.max_tokens, body.max_completion_tokens, body.reasoning_effort])).toEqual([
    [8192, undefined, "low"],
    [undefined, 8192, "low"],
    [undefined, 8192, "low"],
  ]);

  const choices = [{ index: 0, message: { role: "assistant", content: "" }, finish_reason: "length" }];
  model.willAnswer(Response.json({ choices, usage: { prompt_tokens: 9, completion_tokens: 8192 } }));
  expect(await callModel(env, dialect, REQUEST)).toMatchObject({ failure: "cut_off", tokens: { output: 8192 } });
});

test("Anthropic is told to cache the fixed part, and how hard to think", async () => {
  model.willAnswer(FINE);
  await outcomeIn(await open("anthropic", { MODEL_EFFORT: "minimal" }));
  expect(sent()).toMatchObject([
    { system: [{ text: "Fixed.", cache_control: { type: "ephemeral" } }], output_config: { effort: "low" } },
  ]);
});

test("a shop that had a model when it was upgraded asks it always, and a new one or one that gets a model later does not", async () => {
  const withModel = await open();
  const upgraded = async (app) => {
    await app.db.delete(settings).where(eq(settings.key, modelSetting.key));
    await keepModelUse(app);
    await keepModelUse(withModel.app);
    return readFreshSetting(app, modelSetting);
  };
  expect(await upgraded(withModel.app)).toMatchObject({ use: "when_needed" });
  await ensureFirstAdministrator(withModel.app);
  expect(await upgraded(withModel.app)).toMatchObject({ use: "always", dailyTokens: 0 });
  const withNone = { ...withModel.app, env: { ...withModel.app.env, MODEL_PROVIDER: undefined } };
  expect(await upgraded(withNone)).toMatchObject({ use: "when_needed" });
});
