import { createHmac, randomUUID } from "node:crypto";
import { serveLocally } from "@/lib/testing/local-server";
import { type Content, contentSchema, envelopeSchema, shownOf, UPLOAD_BYTES } from "./limits";

const ACCOUNT_ID = "5550001";
export const CREDENTIALS = {
  WHATSAPP_APP_SECRET: "an-app-secret",
  WHATSAPP_VERIFY_TOKEN: "a-verify-token",
  WHATSAPP_ACCESS_TOKEN: "an-access-token",
  WHATSAPP_PHONE_NUMBER_ID: "5550002",
};

/** A webhook's body, with one change for each value. */
export function deliveryOf(...values: object[]): string {
  const metadata = { phone_number_id: CREDENTIALS.WHATSAPP_PHONE_NUMBER_ID };
  const changes = values.map((value) => ({
    field: "messages",
    value: { messaging_product: "whatsapp", metadata, ...value },
  }));
  return JSON.stringify({ object: "whatsapp_business_account", entry: [{ id: ACCOUNT_ID, changes }] });
}

export function signatureOf(body: string, secret = CREDENTIALS.WHATSAPP_APP_SECRET): Record<string, string> {
  return { "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(body).digest("hex")}` };
}

const WINDOW_MS = 24 * 3600_000;
const BURST = 45;
const INTERVAL_MS = 6000;

export type Accepted = ReturnType<typeof shownOf> & {
  id: string;
  to?: string;
  recipient?: string;
  callback?: string;
  content: Content;
};

/** The other side of one person's chat with the shop. */
export class Handset {
  readonly received: Accepted[] = [];
  /** What the next sends meet: an error's code, or `lost` for one that is taken but whose answer never comes. */
  readonly troubles: (number | "lost")[] = [];
  lastWroteAt = 0;
  pacedUntil = 0;

  /** `names` are all that reach them, and `waId` is how WhatsApp spells their number. */
  constructor(
    readonly names: string[],
    readonly waId?: string,
  ) {}
}

const refusal = (code: number, status = 400): Response =>
  Response.json({ error: { code, message: "Refused for +1 503 555 0142" } }, { status });

/** The Cloud API on loopback: it enforces sizes, the 24-hour window and each recipient's rate. */
export class FakeGraph {
  readonly handsets: Handset[] = [];
  readonly media = new Map<string, Uint8Array | "down">();
  /** Files whose size is not announced. */
  readonly unsized = new Set<string>();
  /** How many of the next uploads get no answer. */
  lostUploads = 0;
  readonly templates: object[] = [];
  /** Sends that broke a limit. */
  readonly violations: string[] = [];
  now: () => number = Date.now;

  async start(): Promise<{ env: Record<string, string>; close(): Promise<void> }> {
    const { url, close } = await serveLocally((request) => this.answer(request));
    return { env: { ...CREDENTIALS, WHATSAPP_API_URL: `${url}/v26.0` }, close };
  }

  private async answer(request: Request): Promise<Response | null> {
    if (request.headers.get("authorization") !== `Bearer ${CREDENTIALS.WHATSAPP_ACCESS_TOKEN}`)
      return refusal(190, 401);
    const { origin, pathname } = new URL(request.url);
    const [, , id = "", edge] = pathname.split("/");
    if (id === ACCOUNT_ID && edge === "message_templates") return Response.json({ data: this.templates });
    if (id === CREDENTIALS.WHATSAPP_PHONE_NUMBER_ID) {
      if (edge === "media") return this.upload(await request.formData());
      return edge ? this.send(await request.json()) : Response.json({ display_phone_number: "+1 503-555-0100" });
    }
    const file = this.media.get(id);
    if (!file || file === "down") return file ? refusal(2, 503) : refusal(100);
    return edge
      ? new Response(new Uint8Array(file))
      : Response.json({ url: `${origin}${pathname}/file`, file_size: this.unsized.has(id) ? undefined : file.length });
  }

  private violation(what: string, code: number): Response {
    this.violations.push(what);
    return refusal(code);
  }

  private async upload(form: FormData): Promise<Response | null> {
    const file = form.get("file");
    const isValid = file instanceof Blob && file.size <= (UPLOAD_BYTES[file.type] ?? -1);
    if (!isValid || form.get("messaging_product") !== "whatsapp") return this.violation("A refused upload", 100);
    if (this.lostUploads > 0) {
      this.lostUploads--;
      return null;
    }
    const id = randomUUID();
    this.media.set(id, new Uint8Array(await file.arrayBuffer()));
    return Response.json({ id });
  }

  private send(body: unknown): Response | null {
    const [envelope, content] = [envelopeSchema.safeParse(body), contentSchema.safeParse(body)];
    if (!envelope.success || !content.success) return this.violation(String(envelope.error ?? content.error), 100);
    const { to, recipient, biz_opaque_callback_data: callback } = envelope.data;
    const handset = this.handsets.findLast(({ names }) => names.includes(to ?? recipient ?? ""));
    if (!handset) return refusal(131026);
    const trouble = handset.troubles.shift();
    if (typeof trouble === "number") return refusal(trouble);
    const now = this.now();
    if (content.data.type !== "template" && now > handset.lastWroteAt + WINDOW_MS) return refusal(131047);
    if (handset.pacedUntil - now > (BURST - 1) * INTERVAL_MS)
      return this.violation("Too fast for one recipient", 131056);
    handset.pacedUntil = Math.max(handset.pacedUntil, now) + INTERVAL_MS;

    const id = `wamid.${randomUUID()}`;
    handset.received.push({ id, to, recipient, callback, content: content.data, ...shownOf(content.data) });
    if (trouble === "lost") return null;
    return Response.json({ messages: [{ id }], contacts: [{ input: to ?? recipient, wa_id: to && handset.waId }] });
  }
}
