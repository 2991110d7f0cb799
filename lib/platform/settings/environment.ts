import { z } from "zod";
import { ok, type Result, refuse } from "@/lib/core/result";
import { proxyIn } from "@/lib/platform/network/proxy-choice";

const text = z.string().optional();
const address = z
  .url({ protocol: /^https?$/, error: "must be an http or https address" })
  .transform((url) => url.replace(/\/+$/, ""));
const onOff = z.enum(["on", "off"], "must be on or off").default("on");

function whole(min: number, max: number, byDefault: number): z.ZodDefault<z.ZodCoercedNumber> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(error).int(error).min(min, error).max(max, error).default(byDefault);
}

/** Every variable that the server reads. The launcher fills in the first three where they are unset. */
const environmentSchema = z.object({
  DATABASE_URL: z.string("must be set").regex(/^postgres(ql)?:\/\//, "must begin with postgres://"),
  APP_SECRET: z.string("must be set").min(32, "must have at least 32 characters"),
  PUBLIC_URL: address,
  SAMPLE_DATA: z.enum(["0", "1"], "must be 0 or 1").default("0"),
  OPS_API_KEY: z.string().min(16, "must have at least 16 characters").optional(),
  RATE_LIMITS: z.enum(["on", "count", "off"], "must be on, count or off").default("on"),
  /** `off` for a web process whose background work is left to `throughline worker`. */
  WORKERS: onOff,
  DATABASE_POOL: whole(2, 200, 10),
  TRUSTED_PROXIES: whole(0, 10, 0),
  LOG_LEVEL: z
    .enum(["silent", "error", "warn", "info", "debug"], "must be silent, error, warn, info or debug")
    .default("info"),
  OTEL_EXPORTER_OTLP_ENDPOINT: address.optional(),

  ENCODER: onOff,
  ENCODER_DIR: text,
  ENCODER_MODEL: z
    .string()
    .regex(
      /^\w[\w.-]*\/\w[\w.-]*(@\w[\w.-]*)?$/,
      "must be a Hugging Face name such as owner/model or owner/model@revision",
    )
    .optional(),
  ENCODER_LANGUAGES: z
    .string()
    .regex(/^[a-z]{2,3}( ?, ?[a-z]{2,3})*$/, "must be language codes with commas between them, such as en,es")
    .optional(),
  MODEL_PROVIDER: z.enum(["openai-compatible", "anthropic"], "must be openai-compatible or anthropic").optional(),
  MODEL_NAME: text,
  MODEL_API_URL: address.optional(),
  MODEL_API_KEY: text,
  MODEL_TIMEOUT_MS: whole(100, 60_000, 20_000),
  MODEL_OUTPUT_TOKENS: whole(100, 128_000, 8192),
  MODEL_EFFORT: z
    .enum(["none", "minimal", "low", "medium", "high"], "must be none, minimal, low, medium or high")
    .optional(),

  SMTP_URL: z.url({ protocol: /^smtps?$/, error: "must be an smtp:// or smtps:// address" }).optional(),
  MAIL_FROM: text,
  /** Private addresses that Slack and webhook notifications may reach. All others are refused. */
  WEBHOOK_PRIVATE_ADDRESSES: z
    .string()
    .transform((list) => list.split(",").map((each) => each.trim()))
    .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], "must list IP addresses or CIDR ranges")))
    .default([]),
  /** Host names that the outgoing proxy is trusted to resolve for those notifications. */
  WEBHOOK_PROXY_HOSTS: z
    .string()
    .transform((list) => list.split(",").map((each) => each.trim().toLowerCase()))
    .default([]),
  OIDC_ISSUER: address.optional(),
  OIDC_CLIENT_ID: text,
  OIDC_CLIENT_SECRET: text,

  STRIPE_SECRET_KEY: text,
  STRIPE_WEBHOOK_SECRET: text,
  STRIPE_API_URL: address.optional(),

  WHATSAPP_APP_SECRET: text,
  WHATSAPP_VERIFY_TOKEN: text,
  WHATSAPP_ACCESS_TOKEN: text,
  WHATSAPP_PHONE_NUMBER_ID: text,
  WHATSAPP_API_URL: address.default("https://graph.facebook.com/v26.0"),
});

export type Environment = z.infer<typeof environmentSchema>;

/** Variables that are of no use without each other. */
const TOGETHER: (keyof Environment)[][] = [
  ["MODEL_PROVIDER", "MODEL_NAME"],
  ["SMTP_URL", "MAIL_FROM"],
  ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"],
  ["STRIPE_SECRET_KEY", "STRIPE_WEBHOOK_SECRET"],
  ["WHATSAPP_APP_SECRET", "WHATSAPP_VERIFY_TOKEN", "WHATSAPP_ACCESS_TOKEN", "WHATSAPP_PHONE_NUMBER_ID"],
];

/** An empty variable counts as unset. A refusal is one sentence that names the variable. */
export function readEnvironment(variables: Record<string, string | undefined>): Result<Environment> {
  const parsed = environmentSchema.safeParse(
    Object.fromEntries(Object.entries(variables).filter(([, value]) => value)),
  );
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    return refuse("invalid", "bad_setting", `${String(issue?.path[0])} ${issue?.message}.`);
  }
  for (const name of ["HTTPS_PROXY", "HTTP_PROXY"] as const) {
    if (!address.optional().safeParse(proxyIn(variables, name)).success)
      return refuse("invalid", "bad_setting", `${name} must be an http or https address.`);
  }
  for (const names of TOGETHER) {
    const given = names.find((name) => parsed.data[name] !== undefined);
    const missing = names.find((name) => parsed.data[name] === undefined);
    if (given && missing) return refuse("invalid", "bad_setting", `${given} is set, so ${missing} must be set too.`);
  }
  const { ENCODER_DIR, ENCODER_MODEL, ENCODER_LANGUAGES } = parsed.data;
  if (ENCODER_MODEL && !ENCODER_LANGUAGES)
    return refuse("invalid", "bad_setting", "ENCODER_MODEL is set, so ENCODER_LANGUAGES must be set too.");
  if (ENCODER_LANGUAGES && !ENCODER_MODEL && !ENCODER_DIR)
    return refuse(
      "invalid",
      "bad_setting",
      "ENCODER_LANGUAGES is set, so ENCODER_MODEL or ENCODER_DIR must be set too.",
    );
  return ok(parsed.data);
}
