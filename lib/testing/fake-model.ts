import type { Environment } from "@/lib/platform/settings/environment";
import { serveLocally } from "./local-server";

type Provider = NonNullable<Environment["MODEL_PROVIDER"]>;

/** An object is sent as the model's JSON, a string as its raw words, and a Response as it is. A function gets the prompt. */
// biome-ignore lint/suspicious/noExplicitAny: a test reads whatever it expects the prompt to hold.
type ModelReply = object | string | Response | ((prompt: any) => object);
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

/** A model's reading of a message. A list stands for an argument that is repeated. */
export function commands(...all: [type: string, given?: Record<string, string | string[]>][]): object {
  const listed = (given: object): object[] =>
    Object.entries(given).flatMap(([name, values]) => [values].flat().map((value) => ({ name, value })));
  return { commands: all.map(([type, given = {}]) => ({ type, arguments: listed(given) })), sure: true };
}

export function failing(status: number, message = "No."): Response {
  return Response.json(
    { type: "error", error: { type: "api_error", message } },
    { status, headers: { "retry-after": "0" } },
  );
}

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
    const prompt = anthropic ? content[0].text : content;
    calls.push({ path, key, body, prompt });
    const next = await (queue.length > 1 ? queue.shift() : queue[0]);
    const reply = typeof next === "function" ? next(JSON.parse(prompt)) : next;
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
