import { afterAll, expect, test } from "vitest";
import { mailSetting } from "@/lib/core/settings/shop";
import { transact } from "@/lib/platform/db/transact";
import { runOutbox } from "@/lib/platform/outbox/run";
import { changeSetting } from "@/lib/platform/settings/change";
import { openSharedApp } from "@/lib/testing/app";
import { mailTo } from "@/lib/testing/mail";
import { startMailServer } from "@/lib/testing/mail-server";
import { mailHandler } from "./deliver";
import { sendMail } from "./send";

const { env, received, refusals, close } = await startMailServer();
afterAll(close);
const app = await openSharedApp({ env });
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

test("mail carries the shop's Reply-To once there is one, which must be one bare address", async () => {
  for (const replyTo of ["help", "a@example.com, b@example.com", "a@example.com\r\nBcc: eve@example.com"])
    expect(await changeSetting(app, mailSetting, { replyTo })).toMatchObject({ ok: false });
  await send("ada@example.com");
  expect(received.at(-1)?.raw).not.toMatch(/^Reply-To:/m);
  await changeSetting(app, mailSetting, { replyTo: " Help@Example.com " });
  await send("ada@example.com");
  expect(received.at(-1)?.raw).toMatch(/^Reply-To: help@example.com\r$/m);
});
