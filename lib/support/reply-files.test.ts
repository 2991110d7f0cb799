import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { LIMITS } from "@/lib/core/limits";
import { raiseCase } from "@/lib/testing/cases";
import { http } from "@/lib/testing/http";
import { mailTo } from "@/lib/testing/mail";
import { press } from "@/lib/testing/orders";
import { openWhatsappShop } from "@/lib/testing/whatsapp/phone";

const { shop, graph, newPhone } = await openWhatsappShop();
const PDF = Buffer.from("%PDF-1.7\nA return label");
const png = (size: number) => Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex")], size);

const upload = (caseId: string, bytes: Buffer, name = "label.pdf") =>
  shop.call("POST", `/cases/${caseId}/attachments?name=${name}`, bytes);
const write = (caseId: string, attachmentId: string, fields: object = {}) =>
  shop.call("POST", `/cases/${caseId}/messages`, {
    eventId: randomUUID(),
    kind: "reply",
    text: "Your label",
    attachmentId,
    ...fields,
  });

async function onTheWeb() {
  const buyer = await shop.buyer();
  const { id } = await raiseCase(shop, buyer);
  return { buyer, id, fileId: (await upload(id, PDF)).json.id };
}

async function onWhatsapp() {
  const phone = newPhone();
  await phone.say("hello");
  const { id } = await shop.ops("POST", "/cases", {
    conversationId: (await phone.conversation()).id,
    title: "A return",
  });
  await phone.rest();
  phone.received.length = 0;
  return { phone, id };
}

test("its buyer alone downloads the file, the unread mail names it, and erasure removes it", async () => {
  const { buyer, id, fileId } = await onTheWeb();
  await press(buyer, { type: "leave_email", email: "ines@example.com" });
  for (const _ of [1, 2]) await write(id, fileId, { eventId: "same" });
  expect((await buyer.events()).filter(({ author }) => author === "staff")).toMatchObject([
    { surfaces: [{ kind: "file", attachmentId: fileId, fileName: "label.pdf", bytes: PDF.length }] },
  ]);
  const open = ({ id, token }) => http(shop.app, "GET", `/api/v1/conversations/${id}/attachments/${fileId}`, { token });
  const { text, headers } = await open(buyer);
  expect([text, headers.get("content-disposition")]).toEqual([String(PDF), expect.stringContaining("label.pdf")]);
  expect((await open(await shop.buyer())).status).toBe(404);

  shop.app.advance(11 * 60_000);
  await shop.runChore("unread-replies");
  expect((await mailTo(shop.app, "ines@example.com")).at(-1)?.text).toContain(
    "Attached in the conversation: label.pdf",
  );

  await shop.ops("POST", `/buyers/${await shop.buyerId(buyer)}/erasure`, { reason: "Asked" });
  expect((await shop.call("GET", `/attachments/${fileId}`)).status).toBe(404);
  expect((await shop.call("GET", `/cases/${id}/events`)).text).not.toContain("label.pdf");
});

test("only a PDF or a picture within the limit is taken, and only on a reply in its own conversation", async () => {
  const [{ id, fileId }, other] = [await onTheWeb(), await onTheWeb()];
  expect((await upload(id, Buffer.from("<svg></svg>"))).json.code).toBe("unsupported_file");
  expect((await upload(id, png(LIMITS.attachmentBytes + 1))).status).toBe(413);
  expect((await upload(id, png(20), "label.exe")).json.fileName).toBe("label.exe.png");
  expect((await write(other.id, fileId)).json.code).toBe("unknown_file");
  expect((await write(id, fileId, { kind: "note" })).json.code).toBe("file_on_note");
});

test("WhatsApp gets a document with the words as its caption, once, though an upload's answer is lost", async () => {
  const { phone, id } = await onWhatsapp();
  graph.lostUploads = 1;
  await write(id, (await upload(id, PDF)).json.id);
  await phone.rest();
  shop.app.advance(60_000);
  await phone.rest();
  expect(phone.received).toMatchObject([
    { text: "*Ada Okafor*\nYour label", content: { type: "document", document: { filename: "label.pdf" } } },
  ]);
  expect(Buffer.from(graph.media.get(phone.received[0].content.document.id))).toEqual(PDF);
});

test("on WhatsApp long words go before a picture, and one that it would refuse is refused at once", async () => {
  const { phone, id } = await onWhatsapp();
  expect((await upload(id, png(LIMITS.whatsappPictureBytes + 1))).json.code).toBe("picture_not_for_whatsapp");
  await write(id, (await upload(id, png(20), "label.png")).json.id, { text: "word ".repeat(300) });
  await phone.rest();
  expect(phone.received.map(({ content }) => content.type)).toEqual(["text", "image"]);
});
