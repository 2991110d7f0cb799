import type { Address } from "@/lib/core/vocabulary/address";
import type { Mark } from "@/lib/core/vocabulary/rehearsal";

/** A string is typed by the buyer. The others are the buyer's taps, and what staff then do with the reply or the order. */
export type Beat =
  | string
  | { address: Address }
  | { buyer: "confirm" }
  | { helpful: boolean }
  | { wrong: Omit<Mark, "conversationId" | "position"> }
  | { staff: "ship" | "deliver" | "record payment" };

export type Story = { hoursAgo: number; beats: Beat[] };

function checkOut(name: string, line1: string, city: string, region: string, postalCode: string): Beat[] {
  const email = `${name.toLowerCase().replace(" ", ".")}@example.com`;
  return ["checkout", { address: { name, email, line1, city, region, postalCode, country: "US" } }];
}

const CONFIRM: Beat = { buyer: "confirm" };
const DELIVERED: Beat[] = [{ staff: "ship" }, { staff: "deliver" }, { staff: "record payment" }];

/** Made-up buyers, the oldest first, so that every console page has something in it. */
export const STORIES: Story[] = [
  {
    hoursAgo: 140,
    beats: [
      "do you have kettles?",
      "under $60",
      "add the cheapest",
      ...checkOut("Alma Sample", "4 Birch Street", "Salem", "OR", "97301"),
      CONFIRM,
      ...DELIVERED,
      "thanks!",
    ],
  },
  { hoursAgo: 130, beats: ["Do you offer engraving?"] },
  { hoursAgo: 118, beats: ["do you sell bicycles", "ok, what about tents?", "thanks, bye"] },
  { hoursAgo: 96, beats: ["what is your return policy?", { helpful: true }] },
  {
    hoursAgo: 75,
    beats: [
      "add two blue stoneware mugs",
      "actually make it four",
      ...checkOut("Bruno Sample", "18 Cedar Avenue", "Austin", "TX", "78701"),
      CONFIRM,
      { staff: "ship" },
      "where is my order?",
    ],
  },
  {
    hoursAgo: 50,
    beats: [
      "add the french press",
      "8 cup",
      ...checkOut("Cora Sample", "7 Dogwood Lane", "Denver", "CO", "80203"),
      CONFIRM,
      "please cancel my order",
      CONFIRM,
    ],
  },
  {
    hoursAgo: 26,
    beats: [
      "add the hand coffee grinder",
      ...checkOut("Dev Sample", "230 Elm Road", "Madison", "WI", "53703"),
      CONFIRM,
      ...DELIVERED,
      "I want a refund because it arrived cracked",
      CONFIRM,
    ],
  },
  {
    hoursAgo: 20,
    beats: ["I'm after a jacket", "anything but leather", "in green", "is the first one waterproof?", "add it"],
  },
  { hoursAgo: 9, beats: ["do you sell bicycles", { helpful: false }] },
  {
    hoursAgo: 5,
    beats: ["add two blue stoneware mugs", ...checkOut("Gus Sample", "3 Hazel Walk", "Reno", "NV", "89501")],
  },
  {
    hoursAgo: 3,
    beats: [
      "something to keep coffee warm",
      "add the gooseneck kettle in black",
      ...checkOut("Edie Sample", "61 Fir Court", "Tacoma", "WA", "98402"),
      CONFIRM,
    ],
  },
  { hoursAgo: 2, beats: ["got any red bikes under $300?", "is personalised engraving an option"] },
  {
    hoursAgo: 0.4,
    beats: [
      "hello",
      "that other business",
      { wrong: { expects: "intent", value: "request_human", note: "They had spoken to us before" } },
      "can I talk to a person please",
    ],
  },
  { hoursAgo: 0.2, beats: ["someone has stolen my card and used it here", "please hurry"] },
  {
    hoursAgo: 0,
    beats: [
      "add the hammered copper kettle",
      ...checkOut("Femi Sample", "9 Gum Tree Way", "Boise", "ID", "83702"),
      "how long does shipping take?",
    ],
  },
];
