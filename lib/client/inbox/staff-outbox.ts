import { z } from "zod";
import { ApiError, callApi } from "@/lib/client/api/call";
import type { DeviceStore } from "@/lib/client/chat/device-store";
import { diagnose, retryDelayMs } from "@/lib/client/chat/trouble";
import { type ReplyFile, replyFileSchema } from "@/lib/core/contracts/attachments";
import { type Seen, seenSchema, writeOnCaseContract } from "@/lib/core/contracts/cases";

const KEY = "unsent";
const REQUEST_LIMIT_MS = 20_000;

const writingSchema = z.object({
  caseId: z.string(),
  eventId: z.string(),
  kind: z.enum(["reply", "note"]),
  text: z.string(),
  seen: seenSchema.optional(),
  file: replyFileSchema.optional(),
  /** `waiting` is tried again by itself; `refused` is not, and has a `reason` and a `code`. */
  state: z.enum(["sending", "waiting", "refused", "saved"]),
  reason: z.string().optional(),
  code: z.string().optional(),
});
export type Writing = z.infer<typeof writingSchema>;

/** Replies and notes stay on the device until the server has saved them, and keep one id through every retry. */
export class StaffOutbox {
  private writings: Writing[];
  /** Shown until `refetch` has fetched them back, so that a message never blinks out of the thread. */
  private saved: Writing[] = [];
  private readonly listeners = new Set<() => void>();
  private draining: Promise<void> = Promise.resolve();
  private failures = 0;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly store: DeviceStore,
    private readonly refetch: (caseId: string) => Promise<unknown>,
  ) {
    this.writings = this.stored();
  }

  readonly read = (): Writing[] => this.writings;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  send(caseId: string, kind: Writing["kind"], text: string, seen?: Seen, file?: ReplyFile): void {
    // `randomUUID` is missing on a console served over plain HTTP.
    const eventId = crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.keep([...this.stored(), { caseId, eventId, kind, text, seen, file, state: "sending" }]);
    void this.drain();
  }

  /** Sends a refused one again. Its writer has the thread in front of them now, so it is not checked for crossing. */
  retry(eventId: string): void {
    this.mark((each) => each.eventId === eventId, { state: "sending", seen: undefined });
    void this.drain();
  }

  hasUnsaved(caseId: string): boolean {
    return this.stored().some((each) => each.caseId === caseId);
  }

  discard(eventId: string): void {
    this.saved = this.saved.filter((each) => each.eventId !== eventId);
    this.keep(this.stored().filter((each) => each.eventId !== eventId));
  }

  /** Sends what is waiting, oldest first. It resolves when all is saved or refused, or the server is out of reach. */
  readonly drain = (): Promise<void> => {
    this.draining = this.draining.then(() => this.sendAll());
    return this.draining;
  };

  private async sendAll(): Promise<void> {
    clearTimeout(this.retryTimer);
    for (const { caseId, eventId, kind, text, seen, file } of this.stored().filter(
      ({ state }) => state !== "refused",
    )) {
      try {
        const signal = AbortSignal.timeout(REQUEST_LIMIT_MS);
        const body = { eventId, kind, text, seen, attachmentId: file?.id };
        await callApi(writeOnCaseContract, { params: { id: caseId }, body, signal });
        this.failures = 0;
        this.saved.push({ caseId, eventId, kind, text, file, state: "saved" });
        this.keep(this.stored().filter((each) => each.eventId !== eventId));
        void this.refetch(caseId).then(() => this.discard(eventId));
      } catch (error) {
        if (error instanceof ApiError && diagnose(error) === "refused") {
          this.mark((each) => each.eventId === eventId, {
            state: "refused",
            reason: error.message,
            code: error.problem.code,
          });
          void this.refetch(caseId);
          continue;
        }
        this.mark(({ state }) => state === "sending", { state: "waiting" });
        this.retryTimer = setTimeout(this.drain, retryDelayMs(error, ++this.failures));
        return;
      }
    }
    this.keep(this.stored());
  }

  private mark(which: (writing: Writing) => boolean, fields: Partial<Writing>): void {
    this.keep(this.stored().map((each) => (which(each) ? { ...each, ...fields } : each)));
  }

  /** Read before every change, since another tab shares the store. */
  private stored(): Writing[] {
    return z.array(writingSchema).safeParse(this.store.read(KEY)).data ?? [];
  }

  private keep(writings: Writing[]): void {
    this.writings = [...this.saved, ...writings];
    if (writings.length > 0) this.store.write(KEY, writings);
    else this.store.remove(KEY);
    for (const listener of this.listeners) listener();
  }
}
