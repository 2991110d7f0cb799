import { randomInt, randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Acknowledgement } from "@/lib/core/contracts/conversations";
import { choice, TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import type { Input } from "@/lib/core/vocabulary/events";
import type { Told } from "./guarantees";

const BUYERS = 6;
const PURCHASES_EACH = 2;
const PAUSE_MS = 250;
const REQUEST_LIMIT_MS = 30_000;
export const ADDRESS = {
  name: "Drill Buyer",
  email: "drill@example.com",
  line1: "1 Drill Street",
  city: "Salem",
  region: "OR",
  postalCode: "97301",
  country: "US",
};

type Conversation = { id: string; token: string };

/** The buyer has given up, or the drill is over. */
class Left extends Error {}

/** Buyers who order again and again through any of the servers, and remember what they were told. */
export class Traffic extends EventEmitter<{ acknowledged: [url: string] }> {
  readonly told: Told[] = [];
  /** Answers that no outage explains. */
  readonly surprises: string[] = [];
  /** Health checks that did not come to tell the truth in time. */
  readonly misreports: string[] = [];
  private stopped = false;
  private buyers: Promise<void>[] = [];

  constructor(private readonly urls: string[]) {
    super();
  }

  start(): void {
    this.buyers = Array.from({ length: BUYERS }, (_, index) => this.keepShopping(index % 3 !== 0));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.buyers);
  }

  /** One who is not `patient` never retries, so only the server's own recovery can answer what it saved. */
  private async keepShopping(patient: boolean): Promise<void> {
    while (!this.stopped) {
      await this.shop(patient).catch((error: unknown) => {
        if (!(error instanceof Left)) this.surprises.push(String(error));
      });
    }
  }

  private async shop(patient: boolean): Promise<void> {
    const { answer: conversation } = await this.post<Conversation>("", undefined, {}, true);
    const send = (input: Input, eventId = randomUUID()): Promise<Acknowledgement> =>
      this.send(conversation, input, eventId, patient);
    for (let purchase = 0; purchase < PURCHASES_EACH; purchase++) {
      await send({ text: "do you have a kettle?" });
      await send({ text: "add two of the first one to my cart" });
      await send({ choice: choice("", { type: "checkout" }).value });
      const { replies } = await send({ form: "address", values: ADDRESS });
      const summary = replies.flatMap(({ surfaces }) => surfaces).find((surface) => surface.kind === "confirmation");
      if (!summary) throw new Error(`Checkout gave no summary: ${replies[0]?.text}`);
      const [confirm, eventId] = [{ confirm: { actionId: summary.actionId, digest: summary.digest } }, randomUUID()];
      // A replayed request and a second tap, all at once.
      await Promise.all([send(confirm, eventId), send(confirm, eventId), send(confirm)]);
    }
    await send({ choice: TALK_TO_A_PERSON.value });
  }

  private async send(
    { id, token }: Conversation,
    input: Input,
    eventId: string,
    patient: boolean,
  ): Promise<Acknowledgement> {
    const after = Math.max(
      0,
      this.told.findLast(({ conversationId, eventId: other }) => conversationId === id && other !== eventId)
        ?.position ?? 0,
    );
    for (;;) {
      const { answer, url } = await this.post<Acknowledgement>(
        `/${id}/messages`,
        token,
        { eventId, ...input },
        patient,
      );
      const replies = answer.replies.map((reply) => ({ eventId: reply.eventId, position: reply.position }));
      this.told.push({ conversationId: id, eventId, position: answer.position, after, replies });
      this.emit("acknowledged", url);
      if (answer.answered) return answer;
    }
  }

  private async post<Answer>(
    path: string,
    token: string | undefined,
    body: object,
    patient: boolean,
  ): Promise<{ answer: Answer; url: string }> {
    for (;;) {
      await sleep(PAUSE_MS);
      if (this.stopped) throw new Left();
      const url = this.urls[randomInt(this.urls.length)] ?? "";
      const response = await fetch(`${url}/api/v1/conversations${path}`, {
        method: "POST",
        headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(REQUEST_LIMIT_MS),
      })
        .then(async (each) => ({ status: each.status, text: await each.text() }))
        .catch((error: Error) => {
          if (error.name === "TimeoutError") this.surprises.push("A request hung");
          return null;
        });
      if (response && response.status < 300) return { answer: JSON.parse(response.text), url };
      if (response && response.status !== 503) throw new Error(`A request got ${response.status}: ${response.text}`);
      if (!patient) throw new Left();
    }
  }
}
