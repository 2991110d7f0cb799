import type { Environment } from "@/lib/platform/settings/environment";
import { serveLocally } from "./local-server";

type Provider = NonNullable<Environment["MODEL_PROVIDER"]>;

/** An object is sent as the model's JSON, a string as its raw words, and a Response as it is. */
type ModelReply = object | string | Response;
type ModelCall = { path: string; key: string | null; body: string; prompt: string };

export type FakeModel = {
  calls: ModelCall[];
  /** The variables that point a shop at it. */
  env(provider: Provider): Record<string, string>;
  /** Forgets earlier calls. The last reply is repeated, and one that is still a promise keeps the caller waiting. */
  willAnswer(...replies: (ModelReply | Promise<ModelReply>)[]): void;
  close(): Promise<void>;
};

export const FAKE_TOKENS = { input: 321, output: 17 };

function chatCompletion(content: string): object {
  return {
    id: "chatcmpl-1",
    object: "chat.completion",
    choices: [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }],
    usage: { prompt_tokens: FAKE_TOKENS.input, completion_tokens: FAKE_TOKENS.output },
  };
}

function anthropicMessage(text: string): object {
  return {
    id: "msg_1",
    type: "message",
    role: "assistant",
    content: [{ type: "text", text }],
    stop_reason: "end_turn",
    usage: { input_tokens: FAKE_TOKENS.input, output_tokens: FAKE_TOKENS.output },
  };
}

/** Speaks OpenAI's chat completions and Anthropic's messages. */
export async function startFakeModel(): Promise<FakeModel> {
  const calls: ModelCall[] = [];
  let queue: (ModelReply | Promise<ModelReply>)[] = [];
  const { url, close } = await serveLocally(async (request) => {
    const [path, body] = [new URL(request.url).pathname, await request.text()];
    const { content } = JSON.parse(body).messages.at(-1);
    const anthropic = path === "/v1/messages";
    const key = request.headers.get(anthropic ? "x-api-key" : "authorization");
    calls.push({ path, key, body, prompt: anthropic ? content[0].text : content });
    const reply = await (queue.length > 1 ? queue.shift() : queue[0]);
    if (reply instanceof Response) return reply.clone();
    const text = typeof reply === "string" ? reply : JSON.stringify(reply);
    return Response.json(anthropic ? anthropicMessage(text) : chatCompletion(text));
  });
  return {
    calls,
    close,
    env: (provider) => ({
      MODEL_PROVIDER: provider,
      MODEL_NAME: provider === "anthropic" ? "claude-haiku-4-5" : "a-small-model",
      MODEL_API_URL: `${url}/v1`,
      MODEL_API_KEY: "the-model-key",
      MODEL_TIMEOUT_MS: "60000",
    }),
    willAnswer(...replies) {
      calls.length = 0;
      queue = replies;
    },
  };
}
