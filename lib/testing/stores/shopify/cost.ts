import {
  type DocumentNode,
  type FieldNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  getArgumentValues,
  getNamedType,
  isInterfaceType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from "graphql";
import { sum } from "@/lib/commerce/quotes/shares";

/**
 * What a connection multiplies the cost of one node by. Shopify has described it as `linear`. The costs that its stores
 * report are `logarithmic`: a product with 250 variants and their inventory items comes to 25.
 */
export type Costing = "logarithmic" | "linear";

/** A field that is an object. `size` is how many nodes a connection was asked for. */
export type Priced = { key: string; points: number; size: number | null; perNode: boolean; children: Priced[] };

type Request = { schema: GraphQLSchema; document: DocumentNode; variables: Record<string, unknown> };

function priceField(request: Request, parent: GraphQLNamedType, node: FieldNode): Priced[] {
  const field = isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[node.name.value] : undefined;
  if (!field || !node.selectionSet) return [];
  const type = getNamedType(field.type);
  const key = node.alias?.value ?? field.name;
  if (parent.name === "Mutation") return [{ key, points: 10, size: null, perNode: false, children: [] }];
  const connection = type.name.endsWith("Connection");
  return [
    {
      key,
      points: connection ? 2 : type.name === "PageInfo" || type.name.endsWith("Edge") ? 0 : 1,
      size: connection ? Number(getArgumentValues(field, node, request.variables).first ?? 0) : null,
      perNode: parent.name.endsWith("Connection") && type.name !== "PageInfo",
      children: priceSelections(request, type, node.selectionSet),
    },
  ];
}

function priceSelections(request: Request, type: GraphQLNamedType, { selections }: SelectionSetNode): Priced[] {
  return selections.flatMap((selection) => {
    if (selection.kind === Kind.FIELD) return priceField(request, type, selection);
    const fragment =
      selection.kind === Kind.INLINE_FRAGMENT
        ? selection
        : request.document.definitions
            .filter((each) => each.kind === Kind.FRAGMENT_DEFINITION)
            .find(({ name }) => name.value === selection.name.value);
    const on = request.schema.getType(fragment?.typeCondition?.name.value ?? type.name);
    return fragment && on ? priceSelections(request, on, fragment.selectionSet) : [];
  });
}

export function priceOperation(request: Request, { operation, selectionSet }: OperationDefinitionNode): Priced[] {
  const root = request.schema.getRootType(operation);
  return root ? priceSelections(request, root, selectionSet) : [];
}

function factorOf(size: number, costing: Costing): number {
  return costing === "linear" ? size : Math.floor(2 * Math.log(Math.max(size, 2)));
}

/** What must be in the bucket for it to run. */
export function requestedCost(fields: Priced[], costing: Costing): number {
  return sum(
    fields.map(
      ({ points, size, children }) =>
        points + (size === null ? 1 : factorOf(size, costing)) * requestedCost(children, costing),
    ),
  );
}

/** What is taken from the bucket: the same, for as much as there was to return. */
export function actualCost(fields: Priced[], costing: Costing, data: Record<string, unknown>): number {
  return sum(
    fields.map(({ key, points, perNode, children }) => {
      const items = [data[key]].flat().filter(Boolean) as Record<string, unknown>[];
      if (items.length === 0) return 0;
      const each = points + sum(items.map((item) => actualCost(children, costing, item))) / items.length;
      return Math.ceil(each * (perNode ? factorOf(items.length, costing) : 1));
    }),
  );
}

/** Points come back in real time, which is what a client waits in. */
export class Bucket {
  private points: number;
  private filledAt = performance.now();

  constructor(
    private readonly size: number,
    private readonly restoreRate: number,
  ) {
    this.points = size;
  }

  status(): { maximumAvailable: number; currentlyAvailable: number; restoreRate: number } {
    const at = performance.now();
    this.points = Math.min(this.points + ((at - this.filledAt) / 1000) * this.restoreRate, this.size);
    this.filledAt = at;
    return { maximumAvailable: this.size, currentlyAvailable: Math.floor(this.points), restoreRate: this.restoreRate };
  }

  take(points: number): void {
    this.points -= points;
  }
}
