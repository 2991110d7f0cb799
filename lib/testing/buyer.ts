import { randomUUID } from "node:crypto";
import type { Acknowledgement } from "@/lib/core/contracts/conversations";
import { present } from "@/lib/core/result";
import type { Address } from "@/lib/core/vocabulary/address";
import type { Event, Input } from "@/lib/core/vocabulary/events";
import type { Choice, Surface, SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import type { App } from "@/lib/server/app";
import { type Answer, http } from "./http";

export const ADDRESS: Address = {
  name: "Odalys Brennecke",
  email: "odalys.brennecke@example.com",
  line1: "27 Tamarind Close",
  city: "Portland",
  region: "OR",
  postalCode: "97205",
  country: "US",
};

export type Turn = Acknowledgement & {
  /** All the replies' words. */
  text: string;
  surface<Kind extends Surface["kind"]>(kind: Kind): SurfaceOf<Kind> | undefined;
  buttons: Choice[];
};

export type Confirmation = SurfaceOf<"confirmation">;

function turnOf(acknowledgement: Acknowledgement): Turn {
  const surfaces = acknowledgement.replies.flatMap((reply) => reply.surfaces);
  return {
    ...acknowledgement,
    text: acknowledgement.replies.map((reply) => reply.text).join("\n"),
    surface: <Kind extends Surface["kind"]>(kind: Kind) =>
      surfaces.findLast((each): each is SurfaceOf<Kind> => each.kind === kind),
    buttons: surfaces.flatMap((each) => (each.kind === "choices" ? each.options : [])),
  };
}

/** A buyer on the web, who goes through the real routes. */
export class TestBuyer {
  last: Turn | undefined;

  constructor(
    readonly app: App,
    /** The conversation's. */
    readonly id: string,
    readonly token: string,
  ) {}

  static async arrive(app: App, locale?: string): Promise<TestBuyer> {
    const { json } = await http(app, "POST", "/api/v1/conversations", locale ? { body: { locale } } : {});
    return new TestBuyer(app, json.id, json.token);
  }

  /** The same buyer, served by another replica. */
  through(replica: App): TestBuyer {
    return new TestBuyer(replica, this.id, this.token);
  }

  async send(input: Input, eventId: string = randomUUID()): Promise<Turn> {
    const answer = await http(this.app, "POST", `/api/v1/conversations/${this.id}/messages`, {
      token: this.token,
      body: { eventId, ...input },
    });
    if (answer.status >= 300) throw new Error(`The message got ${answer.status}: ${answer.text}`);
    // On a slow machine the answer can miss its ten seconds. A client then asks again.
    const acknowledged = answer.json.answered ? answer.json : await this.send(input, eventId);
    this.last = turnOf({ ...acknowledged, outcome: answer.json.outcome });
    return this.last;
  }

  say(text: string): Promise<Turn> {
    return this.send({ text });
  }

  /** Taps a button of the last turn. */
  tap(label: string | RegExp): Promise<Turn> {
    const buttons = [...(this.last?.buttons ?? []), ...(this.last?.surface("constraints")?.options ?? [])];
    const button = buttons.find((each) => (typeof label === "string" ? each.label === label : label.test(each.label)));
    return this.send({
      choice: present(
        button,
        `a button "${label}" among ${buttons.map((each) => each.label).join(", ")} under "${this.last?.text}"`,
      ).value,
    });
  }

  confirm({ actionId, digest }: Pick<Confirmation, "actionId" | "digest">): Promise<Turn> {
    return this.send({ confirm: { actionId, digest } });
  }

  /** Rates the last answer. */
  rate(helpful: boolean | null, position = this.last?.replies[0]?.position): Promise<Answer> {
    const body = { position, helpful };
    return http(this.app, "POST", `/api/v1/conversations/${this.id}/ratings`, { token: this.token, body });
  }

  /** Goes from a filled cart to its summary, by buttons alone. */
  async checkOut(address: Address = ADDRESS): Promise<Confirmation> {
    let turn = await this.send({ choice: JSON.stringify({ type: "checkout" }) });
    if (!turn.surface("confirmation")) turn = await this.send({ form: "address", values: { ...address } });
    return present(turn.surface("confirmation"), `a confirmation under "${turn.text}"`);
  }

  async events(): Promise<Event[]> {
    const all: Event[] = [];
    for (let after: number | null = 0; after !== null; ) {
      const { json } = await http(this.app, "GET", `/api/v1/conversations/${this.id}/events?after=${after}`, {
        token: this.token,
      });
      all.push(...json.items);
      after = json.next;
    }
    return all;
  }
}
