import { EventSourceParserStream } from "eventsource-parser/stream";
import { expect, test } from "vitest";
import { fetchRoute } from "@/lib/testing/http";
import { openShop } from "@/lib/testing/shop";

test("a stream resumes from Last-Event-ID with no gap and no repeat, whichever process writes", async () => {
  const shop = await openShop();
  const buyer = await shop.buyer();
  const elsewhere = buyer.through(await shop.app.replica());
  await buyer.say("hello");
  await buyer.say("kettles");

  const response = await fetchRoute(shop.app, "GET", `/api/v1/conversations/${buyer.id}/events?after=0`, {
    token: buyer.token,
    headers: { accept: "text/event-stream", "last-event-id": "3" },
  });
  const sending = Promise.all([elsewhere.say("mugs"), elsewhere.say("thanks")]);
  const ids = [];
  for await (const { id, data } of response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())) {
    expect(JSON.parse(data).position).toBe(Number(id));
    if (ids.push(Number(id)) === 5) break;
  }
  await sending;

  expect(ids).toEqual([4, 5, 6, 7, 8]);
});
