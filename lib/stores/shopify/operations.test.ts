import { NoDeprecatedCustomRule, parse, specifiedRules, validate } from "graphql";
import { describe, expect, test } from "vitest";
import { priceOperation, requestedCost } from "@/lib/testing/stores/shopify/cost";
import * as merchant from "@/lib/testing/stores/shopify/merchant-operations";
import { publishedSchema } from "@/lib/testing/stores/shopify/schema";
import { API_VERSION } from "./admin-api";
import * as mutations from "./mutations";
import * as queries from "./queries";

const NEXT_VERSION = "2026-10";

async function faultsIn(version: string, operation: string): Promise<string[]> {
  const { schema } = await publishedSchema(version);
  return validate(schema, parse(operation), [...specifiedRules, NoDeprecatedCustomRule]).map(({ message }) => message);
}

describe.each([API_VERSION, NEXT_VERSION])("in Shopify's schema for %s", (version) => {
  test.each([queries, mutations, merchant].flatMap(Object.entries))(
    "%s is valid, and uses nothing deprecated",
    async (_, operation) => {
      expect(await faultsIn(version, operation)).toEqual([]);
    },
  );

  test("an unknown field and a deprecated one are both found", async () => {
    expect(await faultsIn(version, "{ product(id: 1) { colour bodyHtml } }")).toEqual([
      expect.stringContaining("colour"),
      expect.stringContaining("deprecated"),
    ]);
  });
});

test("the fake prices a query as a real store was reported to", async () => {
  const { schema } = await publishedSchema(API_VERSION);
  const document = parse("{ product(id: 1) { variants(first: 250) { nodes { inventoryItem { id tracked } } } } }");
  const priced = priceOperation({ schema, document, variables: {} }, document.definitions[0]);
  expect([requestedCost(priced, "logarithmic"), requestedCost(priced, "linear")]).toEqual([25, 503]);
});
