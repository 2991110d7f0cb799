import { createHash } from "node:crypto";
import type { NamedBuyer } from "@/lib/core/vocabulary/goals-and-actions";

// Changing either list would rename every buyer.
const QUALITIES = `Amber Ashen Autumn Azure Brisk Bronze Calm Cedar Clear Cobalt Copper Coral Crimson Dawn Dusky Eager
  Fern Flint Frosty Gentle Golden Granite Hazel Indigo Ivory Jade Keen Lemon Lilac Lunar Maple Merry Minty Misty Mossy
  Nimble Ochre Olive Opal Pearl Pine Plum Polar Quiet Rapid River Rowan Ruby Russet Sage Sandy Scarlet Silver Slate
  Snowy Solar Spring Steady Summer Sunny Teal Velvet Violet Willow`.split(/\s+/);
const ANIMALS = `Alpaca Avocet Badger Beaver Bison Bittern Caribou Condor Crane Cricket Curlew Dolphin Dove Egret Elk
  Falcon Finch Firefly Fox Gannet Gazelle Gecko Hare Hedgehog Heron Ibex Ibis Jaguar Kestrel Kiwi Koala Lapwing Lark
  Lemur Linnet Llama Lynx Marlin Marten Moose Narwhal Newt Ocelot Orca Oriole Osprey Otter Owl Panda Pelican Penguin
  Petrel Plover Puffin Quail Raven Salmon Seal Sparrow Starling Swan Tern Toucan Wren`.split(/\s+/);

/** Such as "Amber Heron 4821". It is made from the buyer's random id alone, so it tells nothing and never changes. */
export function namedBuyer(id: string): NamedBuyer {
  const hash = createHash("sha256").update(id).digest();
  const pick = (words: string[], byte: number): string | undefined => words[hash.readUInt8(byte) % words.length];
  return { id, label: `${pick(QUALITIES, 0)} ${pick(ANIMALS, 1)} ${1000 + (hash.readUInt32BE(2) % 9000)}` };
}
