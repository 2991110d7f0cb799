import { expect, test } from "vitest";
import { mergePages } from "./merge-pages";

const list = (days: number[], hasMore = false) => ({
  rows: days.map((day) => ({ day, requestedAt: `2026-03-0${day}T10:00:00Z` })),
  hasMore,
});

test.each([
  ["the oldest first", [list([1, 4]), list([2, 3])], true, [1, 2, 3, 4]],
  ["the newest first", [list([4, 1]), list([3, 2])], false, [4, 3, 2, 1]],
  ["none that an unloaded page could precede", [list([1, 3], true), list([2, 5])], true, [1, 2, 3]],
  ["the same from the newest", [list([6, 4], true), list([5, 1])], false, [6, 5, 4]],
])("merged lists show %s", (_, lists, oldestFirst, days) => {
  expect(mergePages(lists, oldestFirst).map(({ day }) => day)).toEqual(days);
});
