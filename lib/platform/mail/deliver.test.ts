import { once } from "node:events";
import { text as readText } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { afterAll, expect, test } from "vitest";
import { transact } from "@/lib/platform/db/transact";
import { runOutbox } from "@/lib/platform/outbox/run";
import { openSharedApp } from "@/lib/testing/app";
import { mailTo } from "@/lib/testing/mail";
import { mailHandler } from "./deliver";
import { sendMail } from "./send";

const received: { to: string[]; raw: string }[] = [];
const refusals = new Map<string, number>();

const server = new SMTPServer({
  disabledCommands: ["STARTTLS"],
  disableReverseLookup: true,
  allowInsecureAuth: true,
  closeTimeout: 1,
  onAuth: ({ username, password }, _, done) =>
    password === "p@ss" ? done(null, { user: username }) : done(new Error("No")),
  onRcptTo({ address }, _, done) {
    const responseCode = refusals.get(address);
    done(responseCode ? Object.assign(new Error(`Not for ${address}`), { responseCode }) : null);
  },
  async onData(stream, { envelope }, done) {
    received.push({ to: envelope.rcptTo.map(({ address }) => address), raw: await readText(stream) });
    done();
  },
});
const listening = server.listen(0, "127.0.0.1");
await once(listening, "listening");
afterAll(() => new Promise((resolve) => server.close(resolve)));

const app = await openSharedApp({
  env: { SMTP_URL: `smtp://shop:p%40ss@127.0.0.1:${listening.address().port}`, MAIL_FROM: "Shop <shop@example.com>" },
});
const deliver = () => runOutbox(app, new Map([["mail", mailHandler]]));

async function send(to: string, subject = "Your code") {
  await transact(app, (tx) => sendMail(tx, { to, subject, text: "<b>481516</b>" }));
  await deliver();
}

test("mail goes to one recipient as plain text, whatever its subject holds, and its text is then dropped", async () => {
  await send("ada@example.com", "Hello\r\nBcc: eve@example.com");
  expect(received.at(-1)?.to).toEqual(["ada@example.com"]);
  expect(received.at(-1)?.raw).toMatch(/^Subject: Hello Bcc: eve@example.com\r$/m);
  expect(received.at(-1)?.raw).toMatch(/^Content-Type: text\/plain[\s\S]*<b>481516<\/b>/m);
  expect(await mailTo(app, "ada@example.com")).toMatchObject([{ status: "sent", text: null }]);
});

test("a passing refusal is tried again, and the mail arrives once", async () => {
  refusals.set("busy@example.com", 451);
  await send("busy@example.com");
  expect(await mailTo(app, "busy@example.com")).toMatchObject([{ status: "queued" }]);
  refusals.clear();
  app.advance(60_000);
  await deliver();
  expect(received.filter(({ to }) => to.includes("busy@example.com"))).toHaveLength(1);
});

test("a lasting refusal is recorded without the server's words, which name the recipient", async () => {
  refusals.set("gone@example.com", 550);
  await send("gone@example.com");
  expect(await mailTo(app, "gone@example.com")).toMatchObject([
    { status: "failed", error: "The mail server answered 550 (EENVELOPE)" },
  ]);
  expect(app.logged.join()).not.toContain("gone@example.com");
});
