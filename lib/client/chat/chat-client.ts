import { nanoid } from "nanoid";
import { ApiError, apiUrl, callApi, fetchApi } from "@/lib/client/api/call";
import { readOwnAttachmentContract, uploadAttachmentContract } from "@/lib/core/contracts/attachments";
import { openConversationContract, sendMessageContract } from "@/lib/core/contracts/conversations";
import { identifyCustomerContract } from "@/lib/core/contracts/widget";
import { sameValue } from "@/lib/core/edits";
import { speech } from "@/lib/core/languages/speech";
import { TIMES } from "@/lib/core/limits";
import { present } from "@/lib/core/result";
import { choice } from "@/lib/core/vocabulary/choices";
import type { Event } from "@/lib/core/vocabulary/events";
import type { HostPage, PageProduct } from "@/lib/core/vocabulary/host-page";
import type { DeviceStore } from "./device-store";
import { followConversation, readHistory } from "./follow-conversation";
import { addToOutbox, type Outgoing, putInOutbox, readOutbox, removeFromOutbox, type Unsent } from "./outbox";
import {
  adoptSession,
  customerOf,
  dropSession,
  forgetDevice,
  keepLocale,
  readLocale,
  readSession,
  renewSignIn,
  type Session,
} from "./session";
import { diagnose, retryDelayMs, type Trouble } from "./trouble";

const REQUEST_LIMIT_MS = 2 * TIMES.answerWaitMs;

export type ChatState = {
  session: Session | null;
  /** The conversation's, or the one chosen for it. Null leaves the page as it was served. */
  locale: string | null;
  /** False until we know what the conversation holds, or that there is none. */
  loaded: boolean;
  events: Event[];
  /** Where earlier history ends, if there is any. */
  earlier: number | null;
  unsent: Unsent[];
  /** The shop has a message of ours and has not answered for it yet. */
  awaitingAnswer: boolean;
  trouble: Trouble | null;
  connected: boolean;
};

export const NOT_STARTED: ChatState = {
  session: null,
  locale: null,
  loaded: false,
  events: [],
  earlier: null,
  unsent: [],
  awaitingAnswer: false,
  trouble: null,
  connected: true,
};

/** One tab's view of the conversation. The device's store and the journal hold the truth; this only joins them. */
export class ChatClient {
  private state = NOT_STARTED;
  private readonly listeners = new Set<() => void>();
  /** Moved only by the snapshot and the stream: an acknowledgement can arrive ahead of a staff reply before it. */
  private position: number | null = null;
  private following: AbortController | null = null;
  private awake = false;
  /** A host's token, held only until it is exchanged, so that a stale tab cannot sign a customer back in. */
  private customerToken: string | null = null;
  private lastCustomerToken: string | null = null;
  private page: HostPage | null = null;
  private draining = false;
  private failures = 0;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly store: DeviceStore) {}

  readonly read = (): ChatState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Follows the conversation and sends what is waiting. */
  readonly wake = (): void => {
    this.awake = true;
    this.sync();
    this.follow();
    void this.drain();
  };

  /** Closes the stream, as browsers allow few per site. Sending goes on. */
  readonly sleep = (): void => {
    this.awake = false;
    this.follow();
  };

  /** Reads the device's store again, which another tab may have changed. */
  readonly sync = (): void => {
    const session = readSession(this.store);
    const locale = readLocale(this.store);
    const unsent = readOutbox(this.store);
    const waiting = unsent.some(({ refusal }) => !refusal);
    if (session?.token === this.state.session?.token) {
      const loaded = this.position !== null || (!session && !this.customerToken);
      this.update({ locale, unsent, loaded, trouble: waiting || !loaded ? this.state.trouble : null });
    } else {
      this.position = null;
      this.update({ ...NOT_STARTED, session, locale, unsent, loaded: !session && !this.customerToken });
      this.follow();
    }
    // The tab that wrote a message sends it; this one steps in if that tab has gone.
    if (waiting && !this.draining) this.retryTimer ??= setTimeout(this.drain, REQUEST_LIMIT_MS);
  };

  /** Says who the host site has signed in. Whatever belonged to another customer leaves the device at once. */
  setCustomer(customerToken: string | null): void {
    const session = readSession(this.store);
    const kept = session?.customer;
    const customer = customerToken === null ? undefined : customerOf(customerToken);
    if (kept !== undefined && kept !== customer) forgetDevice(this.store);
    const isSame = kept !== undefined && kept === customer;
    if (session && isSame && customerToken && customerToken !== this.lastCustomerToken)
      renewSignIn(session, customerToken);
    this.lastCustomerToken = customerToken;
    this.customerToken = isSame ? null : customerToken;
    this.wake();
  }

  /** Says which product's page the chat is on. Coming back to one is a new visit. */
  setProduct(product: PageProduct | null): void {
    if (!sameValue(product, this.page?.product ?? null)) this.page = product && { product, visit: nanoid() };
  }

  /** A message keeps the page that it was written on, however much later it is sent. */
  readonly send = (input: Outgoing, label: string): void => {
    const { page } = this;
    addToOutbox(this.store, page && ("text" in input || "choice" in input) ? { ...input, page } : input, label);
    this.sync();
    void this.drain();
  };

  /** A conversation is switched by its shop, in turn. Before there is one, the choice alone opens none. */
  chooseLanguage({ code, name }: { code: string; name: string }): void {
    if (this.state.session || this.customerToken || this.oldestWaiting())
      this.send({ choice: choice(name, { type: "set_language", language: code }).value }, name);
    else this.adoptLocale(code);
  }

  discard(eventId: string): void {
    removeFromOutbox(this.store, eventId);
    this.sync();
  }

  forget(): void {
    forgetDevice(this.store);
    this.sync();
  }

  async loadEarlier(): Promise<void> {
    const { session, earlier } = this.state;
    if (!session || earlier === null) return;
    const { items, next } = await readHistory(session, earlier);
    if (session === this.state.session) this.receive(items, { earlier: next });
  }

  async uploadPhoto(photo: Blob): Promise<string> {
    const { conversationId: id, token } = await this.connect();
    return (await callApi(uploadAttachmentContract, { params: { id }, token, body: photo })).id;
  }

  readonly loadPhoto = async (attachmentId: string): Promise<Blob> => {
    const { conversationId: id, token } = present(this.state.session, "a conversation");
    const url = apiUrl(readOwnAttachmentContract, { params: { id, attachmentId } });
    return (await fetchApi(url, { headers: { authorization: `Bearer ${token}` } })).blob();
  };

  /** Sends the waiting messages one at a time, oldest first, each under the id that it was given when written. */
  readonly drain = async (): Promise<void> => {
    if (this.draining) return;
    this.draining = true;
    clearTimeout(this.retryTimer);
    this.retryTimer = undefined;
    try {
      while (this.customerToken || this.oldestWaiting()) {
        const session = await this.connect();
        const next = this.oldestWaiting();
        if (next) await this.deliver(session, next);
      }
      this.failures = 0;
    } catch (error) {
      const cause = diagnose(error);
      this.update({ trouble: cause === "storage" || cause === "rate" ? cause : "unreachable" });
      this.retryTimer = setTimeout(this.drain, retryDelayMs(error, ++this.failures));
    } finally {
      this.draining = false;
    }
  };

  private wantedLocale(): string {
    return this.state.locale ?? speech().locale;
  }

  private adoptLocale(locale: string): void {
    keepLocale(this.store, locale);
    this.update({ locale });
  }

  private oldestWaiting(): Unsent | undefined {
    return readOutbox(this.store).find(({ refusal }) => !refusal);
  }

  /** A conversation is opened by its first message, so a visit alone leaves nothing behind. */
  private async connect(): Promise<Session> {
    const signal = AbortSignal.timeout(REQUEST_LIMIT_MS);
    while (this.customerToken) await this.identify(this.customerToken, signal);
    if (!readSession(this.store)) {
      const { id, token } = await callApi(openConversationContract, { body: { locale: this.wantedLocale() }, signal });
      // Another tab may have opened one meanwhile.
      if (!readSession(this.store)) adoptSession(this.store, { conversationId: id, token });
    }
    this.sync();
    return present(this.state.session, "a conversation");
  }

  private async identify(customerToken: string, signal: AbortSignal): Promise<void> {
    const body = { customerToken, locale: this.wantedLocale() };
    const opened = await callApi(identifyCustomerContract, { body, signal }).catch((error: unknown) => {
      if (!(error instanceof ApiError) || diagnose(error) !== "refused") throw error;
      console.warn(`Throughline goes on without the customer token: ${error.message}`);
    });
    // The host may have signed out meanwhile.
    if (this.customerToken !== customerToken) return;
    this.customerToken = null;
    if (opened)
      adoptSession(this.store, { conversationId: opened.id, token: opened.token, customer: customerOf(customerToken) });
  }

  private async deliver(session: Session, unsent: Unsent): Promise<void> {
    const { conversationId: id, token } = session;
    const { eventId, page: _, ...input } = { page: undefined, ...unsent.message };
    this.update({ awaitingAnswer: true });
    try {
      const signal = AbortSignal.timeout(REQUEST_LIMIT_MS);
      const { position, replies } = await callApi(sendMessageContract, {
        params: { id },
        token,
        signal,
        body: unsent.message,
      });
      if (session !== this.state.session) return this.discard(eventId);
      // The acknowledgement does not repeat the message, so it stands in until the stream brings the saved one.
      const own: Event = {
        position,
        eventId,
        input,
        author: "buyer",
        text: unsent.label,
        surfaces: [],
        at: new Date().toISOString(),
      };
      this.receive([this.state.events.find((event) => event.position === position) ?? own, ...replies], {
        trouble: null,
      });
    } catch (error) {
      const cause = diagnose(error);
      // The retry then opens a new conversation for what is waiting.
      if (cause === "gone") this.lose(session);
      if (cause !== "refused" || !(error instanceof ApiError)) throw error;
      if (session === this.state.session) putInOutbox(this.store, { ...unsent, refusal: error.message });
      this.sync();
    } finally {
      this.update({ awaitingAnswer: false });
    }
  }

  private lose({ token }: Session): void {
    if (readSession(this.store)?.token === token) dropSession(this.store);
    this.sync();
  }

  private follow(): void {
    this.following?.abort();
    const { session } = this.state;
    if (!session || !this.awake) return;
    this.following = new AbortController();
    const advance = (events: Event[]): void => {
      this.position = events.at(-1)?.position ?? 0;
    };
    void followConversation(
      session,
      {
        position: () => this.position,
        onSnapshot: ({ items, next, locale }) => {
          advance(items);
          this.receive(items, { earlier: next, loaded: true });
          this.adoptLocale(locale);
        },
        onEvents: (events) => {
          advance(events);
          this.receive(events);
        },
        onConnected: (connected) => this.update({ connected }),
        onGone: () => this.lose(session),
      },
      this.following.signal,
    );
  }

  /** An event in the journal is saved, whichever way we hear of it. */
  private receive(arrived: Event[], changes: Partial<ChatState> = {}): void {
    const byPosition = new Map([...this.state.events, ...arrived].map((event) => [event.position, event]));
    for (const { author, eventId } of arrived) if (author === "buyer") removeFromOutbox(this.store, eventId);
    const events = [...byPosition.values()].sort((a, b) => a.position - b.position);
    this.update({ events, unsent: readOutbox(this.store), ...changes });
    const latest = events.findLast(({ locale }) => locale);
    if (latest?.locale && arrived.includes(latest)) this.adoptLocale(latest.locale);
  }

  private update(changes: Partial<ChatState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}
