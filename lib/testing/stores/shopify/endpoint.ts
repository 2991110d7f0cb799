import {
  type DocumentNode,
  executeSync,
  GraphQLError,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  getDirectiveValues,
  getNamedType,
  getOperationAST,
  getVariableValues,
  Kind,
  parse,
  validate,
} from "graphql";
import { present } from "@/lib/core/result";
import { catalogFields } from "./catalog";
import { actualCost, type Bucket, type Costing, priceOperation, requestedCost } from "./cost";
import { editFields } from "./edits";
import { orderFields } from "./orders";
import { refundFields } from "./refunds";
import { returnFields } from "./returns";
import type { Published } from "./schema";
import { shopFields } from "./shop-fields";
import { refusal, type ShopState } from "./shop-state";

const MOST_COST = 1000;
const KEY_LIFE_MS = 86_400_000;
const NEED_A_KEY = new Set(["refundCreate", "inventorySetQuantities"]);

/** An app, as its token has it. One with no bucket is never throttled. */
export type Caller = { scopes: Set<string>; readsCustomers: boolean; bucket: Bucket | null };
export type Operation = { query: string; variables?: Record<string, unknown> };

function coded(message: string, code: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code } });
}

/** The GraphQL endpoint: Shopify's schema, with the scopes and protected fields that it names, run on a shop's state. */
export class Endpoint {
  private readonly root: object;
  private readonly documents = new Map<string, { document: DocumentNode; errors: readonly GraphQLError[] }>();
  private readonly keys = new Map<string, { request: string; payload: unknown; at: number }>();

  constructor(
    private readonly published: Published,
    private readonly shop: ShopState,
    private readonly costing: Costing,
  ) {
    const parts = [shopFields, catalogFields, orderFields, refundFields, editFields, returnFields];
    this.root = Object.assign({}, ...parts.map((fieldsOf) => fieldsOf(shop)));
  }

  rootFieldsOf({ query }: Operation): string[] {
    const selections = getOperationAST(this.read(query).document)?.selectionSet.selections ?? [];
    return selections.flatMap((each) => (each.kind === Kind.FIELD ? [each.name.value] : []));
  }

  /** Errors come with status 200, like all else. With `starved` it answers as if the bucket were empty. */
  answer({ query, variables: given = {} }: Operation, caller: Caller, starved = false): object {
    const { schema } = this.published;
    const { document, errors } = this.read(query);
    if (errors.length > 0) return { errors };
    const operation = present(getOperationAST(document), "one operation");
    const variables = getVariableValues(schema, operation.variableDefinitions ?? [], given);
    if (variables.errors) return { errors: variables.errors };

    const priced = priceOperation({ schema, document, variables: variables.coerced }, operation);
    const requestedQueryCost = requestedCost(priced, this.costing);
    if (requestedQueryCost > MOST_COST)
      return {
        errors: [coded(`Query cost is ${requestedQueryCost}, which exceeds ${MOST_COST}.`, "MAX_COST_EXCEEDED")],
      };
    const before = caller.bucket && { ...caller.bucket.status(), ...(starved && { currentlyAvailable: 0 }) };
    if (before && before.currentlyAvailable < requestedQueryCost) {
      const cost = { requestedQueryCost, actualQueryCost: null, throttleStatus: before };
      return { errors: [coded("Throttled", "THROTTLED")], extensions: { cost } };
    }

    const result = executeSync({
      ...{ schema, document, rootValue: this.root, contextValue: caller },
      ...{ variableValues: given, fieldResolver: this.resolve },
    });
    const actualQueryCost = Math.min(actualCost(priced, this.costing, result.data ?? {}), requestedQueryCost);
    caller.bucket?.take(actualQueryCost);
    return {
      ...result,
      extensions: { cost: { requestedQueryCost, actualQueryCost, throttleStatus: caller.bucket?.status() } },
    };
  }

  private read(query: string): { document: DocumentNode; errors: readonly GraphQLError[] } {
    const known = this.documents.get(query);
    if (known) return known;
    const document = parse(query);
    const read = { document, errors: validate(this.published.schema, document) };
    this.documents.set(query, read);
    return read;
  }

  private authorise({ parentType, fieldName, returnType }: GraphQLResolveInfo, caller: Caller): void {
    const { scopes, guarded } = this.published;
    const field = `${parentType.name}.${fieldName}`;
    const type = getNamedType(returnType).name.replace(/Connection$/, "");
    const needed = [...(scopes.get(field) ?? []), ...(scopes.get(type) ?? [])];
    const lacking = needed.find((choices) => !choices.some((scope) => caller.scopes.has(scope)));
    if (lacking)
      throw coded(
        `Access denied for ${fieldName} field. Required access: \`${lacking[0]}\` access scope.`,
        "ACCESS_DENIED",
      );
    if (!caller.readsCustomers && guarded.has(field))
      throw coded(`This app is not approved to use the ${fieldName} field.`, "ACCESS_DENIED");
  }

  private readonly resolve: GraphQLFieldResolver<Record<string, unknown>, Caller> = (source, args, caller, info) => {
    this.authorise(info, caller);
    const value = source[info.fieldName];
    if (value === undefined && source.refused) return null;
    // Or a field that the fake lacks would pass for a null.
    if (value === undefined) throw new Error(`The fake has no ${info.parentType.name}.${info.fieldName}`);
    if (typeof value !== "function") return value;
    return NEED_A_KEY.has(info.fieldName) ? this.once(info, args, () => value(args, caller)) : value(args, caller);
  };

  /** A key replays its first result for a day, and refuses other parameters. */
  private once({ schema, fieldNodes, variableValues }: GraphQLResolveInfo, args: object, work: () => unknown): unknown {
    const directive = present(schema.getDirective("idempotent"), "@idempotent");
    const key = String(
      getDirectiveValues(directive, present(fieldNodes[0], "the field"), variableValues)?.key ?? "",
    ).trim();
    if (key === "") throw coded("The @idempotent directive is required for this mutation.", "BAD_REQUEST");
    const [request, at] = [JSON.stringify(args), this.shop.now().getTime()];
    const known = this.keys.get(key);
    if (known && at - known.at < KEY_LIFE_MS)
      return known.request === request
        ? known.payload
        : refusal("The same idempotency key cannot be used with different parameters.");
    const payload = work();
    this.keys.set(key, { request, payload, at });
    return payload;
  }
}
