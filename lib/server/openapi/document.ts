import { STATUS_CODES } from "node:http";
import type { Contract } from "@/lib/core/contracts/contract";
import * as registry from "@/lib/core/contracts/registry";
import { listOf } from "@/lib/core/text";
import { answerSchema, referenceTo, requestSchema, sharedSchemas } from "./schemas";

/** By operation id, which is the name that the contract is exported under. */
export const CONTRACTS: ReadonlyMap<string, Contract> = new Map(
  Object.entries(registry)
    .filter(([name]) => name.endsWith("Contract"))
    .map(([name, contract]) => [name.replace(/Contract$/, ""), contract as Contract]),
);

function parametersOf({ path, query }: Contract): object[] {
  const { properties = {}, required = [] } = query ? requestSchema(query) : {};
  return [
    ...(path.match(/(?<=\{)\w+/g) ?? []).map((name) => ({
      name,
      in: "path",
      required: true,
      schema: { type: "string" },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: "query",
      required: required.includes(name),
      schema,
    })),
  ];
}

function requestBodyOf({ body, upload }: Contract): object | undefined {
  // An empty body is read as `{}`.
  if (body)
    return { required: !body.safeParse({}).success, content: { "application/json": { schema: requestSchema(body) } } };
  if (!upload) return undefined;
  const content = Object.fromEntries(upload.types.map((type) => [type, {}]));
  return { required: true, description: `At most ${upload.maxBytes} bytes`, content };
}

function responsesOf({ response, produces, status = 200, otherStatus }: Contract): object {
  const content = {
    ...(produces && { [produces]: {} }),
    ...(response && { "application/json": { schema: answerSchema(response) } }),
  };
  const successes = [status, otherStatus ?? []]
    .flat()
    .map((code) => [code, { description: STATUS_CODES[code], content }]);
  return { ...Object.fromEntries(successes), default: { $ref: "#/components/responses/Problem" } };
}

function accessOf({ access }: Contract): object {
  if (access === "public") return { security: [] };
  if (access === "buyer") return { security: [{ buyerToken: [] }] };
  return { description: `For the role ${listOf(access, "or")}.`, security: [{ apiKey: [] }], "x-roles": access };
}

function operationOf(operationId: string, contract: Contract): object {
  return {
    operationId,
    summary: contract.summary,
    tags: [contract.path.replace(/^\/api\/(v1\/)?/, "").match(/^(ops\/)?[\w-]+/)?.[0] ?? "other"],
    ...accessOf(contract),
    parameters: parametersOf(contract),
    requestBody: requestBodyOf(contract),
    responses: responsesOf(contract),
  };
}

/** OpenAPI 3.1, from the same contracts that the routes check requests with. */
export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  const order = ({ path, method }: Contract): string => `${path} ${method}`;
  for (const [id, contract] of [...CONTRACTS].sort(([, a], [, b]) => (order(a) < order(b) ? -1 : 1))) {
    paths[contract.path] = { ...paths[contract.path], [contract.method.toLowerCase()]: operationOf(id, contract) };
  }
  const bearer = { type: "http", scheme: "bearer" };
  return {
    openapi: "3.1.0",
    info: {
      title: "Throughline",
      version: "1",
      description:
        "Amounts are integers in minor units, and times are ISO 8601 in UTC. Routes, fields and values may be added.",
    },
    paths,
    components: {
      schemas: sharedSchemas(),
      responses: {
        Problem: {
          description: "A refusal or an error, as RFC 9457 describes, with a stable `code`",
          content: { "application/problem+json": { schema: referenceTo("Problem") } },
        },
      },
      securitySchemes: {
        buyerToken: { ...bearer, description: "From POST /api/v1/conversations" },
        apiKey: { ...bearer, description: "A staff member's API key, which acts with their role" },
      },
    },
  };
}
