import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import {
  APICallError,
  type FlexibleSchema,
  generateText,
  type LanguageModel,
  type LanguageModelUsage,
  NoObjectGeneratedError,
  NoOutputGeneratedError,
  Output,
  RetryError,
} from "ai";
import type { ModelFailure, Tokens } from "@/lib/core/vocabulary/model";
import type { Environment } from "@/lib/platform/settings/environment";

/** `detail` is the provider's own message. It may quote the prompt, so it is neither stored nor logged. */
export type ModelAnswer<T> =
  { ok: true; value: T; tokens: Tokens } | { ok: false; failure: ModelFailure; tokens?: Tokens; detail?: string };

export type ModelRequest<T> = {
  /** The same for every call of its kind, so that providers can cache it. */
  system: string;
  prompt: string;
  schema: FlexibleSchema<T>;
  /** For all attempts together, and the waits between them. `MODEL_TIMEOUT_MS` unless given. */
  timeoutMs?: number;
};

type ModelVariables = Pick<Environment, Extract<keyof Environment, `MODEL_${string}`>>;

/** What has been learnt of the server. */
export type Dialect = { wantsCompletionTokens?: boolean };

const RETRIES = 1;
const OPENAI_URL = "https://api.openai.com/v1";
const ANTHROPIC_URL = "https://api.anthropic.com/v1";
/** OpenAI's reasoning models refuse `max_tokens`, which is the only name that some other servers know. */
const COMPLETION_TOKENS = "max_completion_tokens";

/** The address and key are always given, so that the SDK never falls back on variables of its own. */
function modelOf(env: ModelVariables, { wantsCompletionTokens }: Dialect): LanguageModel {
  const { MODEL_PROVIDER, MODEL_NAME = "", MODEL_API_URL, MODEL_API_KEY: apiKey = "" } = env;
  if (MODEL_PROVIDER === "anthropic")
    return createAnthropic({ baseURL: MODEL_API_URL ?? ANTHROPIC_URL, apiKey })(MODEL_NAME);
  const baseURL = MODEL_API_URL ?? OPENAI_URL;
  const limit = wantsCompletionTokens || baseURL === OPENAI_URL ? COMPLETION_TOKENS : "max_tokens";
  return createOpenAICompatible({
    ...{ name: "model", baseURL, apiKey, supportsStructuredOutputs: true },
    transformRequestBody: ({ max_tokens, ...body }) => ({ ...body, [limit]: max_tokens }),
  })(MODEL_NAME);
}

function failureOf(error: unknown): ModelFailure {
  if (NoObjectGeneratedError.isInstance(error) || NoOutputGeneratedError.isInstance(error)) return "invalid_answer";
  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  if (status === undefined || status >= 500) return "unavailable";
  if (status === 429) return "rate_limited";
  return status >= 400 ? "refused" : "invalid_answer";
}

function tokensOf(usage: LanguageModelUsage | undefined): Tokens {
  return { input: usage?.inputTokens ?? 0, output: usage?.outputTokens ?? 0 };
}

async function attempt<T>(
  env: ModelVariables,
  dialect: Dialect,
  { system, prompt, schema }: ModelRequest<T>,
  abortSignal: AbortSignal,
): Promise<ModelAnswer<T>> {
  const effort = env.MODEL_EFFORT;
  let tokens: Tokens | undefined;
  try {
    const result = await generateText({
      model: modelOf(env, dialect),
      system: {
        role: "system",
        content: system,
        providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } },
      },
      output: Output.object({ schema }),
      maxOutputTokens: env.MODEL_OUTPUT_TOKENS,
      maxRetries: RETRIES,
      providerOptions: effort && {
        model: { reasoningEffort: effort },
        anthropic: { effort: effort === "none" || effort === "minimal" ? "low" : effort },
      },
      ...{ prompt, abortSignal },
    });
    tokens = tokensOf(result.usage);
    return result.finishReason === "length"
      ? { ok: false, failure: "cut_off", tokens }
      : { ok: true, value: result.output, tokens };
  } catch (thrown) {
    const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
    if (NoObjectGeneratedError.isInstance(error))
      return {
        ok: false,
        failure: error.finishReason === "length" ? "cut_off" : "invalid_answer",
        tokens: tokensOf(error.usage),
      };
    const detail = APICallError.isInstance(error) ? error.message : undefined;
    return { ok: false, failure: abortSignal.aborted ? "timeout" : failureOf(error), tokens, detail };
  }
}

/** One structured answer, checked against the schema. The model is given no tools. */
export async function callModel<T>(
  env: ModelVariables,
  dialect: Dialect,
  request: ModelRequest<T>,
): Promise<ModelAnswer<T>> {
  const deadline = AbortSignal.timeout(request.timeoutMs ?? env.MODEL_TIMEOUT_MS);
  const knew = dialect.wantsCompletionTokens;
  const answer = await attempt(env, dialect, request, deadline);
  if (answer.ok || knew || answer.failure !== "refused" || !answer.detail?.includes(COMPLETION_TOKENS)) return answer;
  dialect.wantsCompletionTokens = true;
  return attempt(env, dialect, request, deadline);
}
