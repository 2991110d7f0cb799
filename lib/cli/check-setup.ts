import { sentences } from "@/lib/core/text";
import { type ModelFailure, whyModelFailed } from "@/lib/core/vocabulary/model";
import { encoderFolder, missingEncoderFiles } from "@/lib/platform/models/encoder-files";
import { checkPort } from "./ports";
import { lookForServer } from "./postgres/binaries";
import { findDumpClient } from "./postgres/dump";
import { countMigrations, describeServer } from "./postgres/inspect";
import { provenSecret } from "./proven-secret";
import { report, SetupError } from "./report";
import type { Settings } from "./settings";
import { readSettings } from "./settings";
import { hasDatabase, withDatabase } from "./with-database";

const MODEL_REMEDIES: Partial<Record<ModelFailure, string>> = {
  timeout: "Raise MODEL_TIMEOUT_MS, or lower MODEL_EFFORT.",
  cut_off: "Raise MODEL_OUTPUT_TOKENS, or lower MODEL_EFFORT.",
  invalid_answer: "The server must support answers under a JSON schema.",
};

type Finding = { subject: string; level: "fine" | "warning" | "problem"; text: string };

const fine = (subject: string, text: string): Finding => ({ subject, level: "fine", text });
const warning = (subject: string, text: string): Finding => ({ subject, level: "warning", text });

/** A step that would stop a command becomes a finding of this level, so that the other checks still run. */
async function attempt(subject: string, level: Finding["level"], step: () => Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof SetupError) return [{ subject, level, text: error.message }];
    throw error;
  }
}

async function checkOpenDatabase(settings: Settings, url: string): Promise<Finding[]> {
  const { major, durable } = await describeServer(url);
  const { applied, pending } = await countMigrations(url);
  const findings: Finding[] = [
    durable
      ? fine("Durability", "writable, with fsync on")
      : { subject: "Durability", level: "problem", text: "PostgreSQL must be writable, with fsync on." },
    fine("Migrations", pending === 0 ? "up to date" : `${pending} will be applied at the next start`),
    ...(await attempt("Backups", "warning", async () => [
      fine("Backups", `pg_dump in ${await findDumpClient(major)}`),
    ])),
  ];
  if (applied === 0) return findings;
  const secret = await attempt("Secret", "problem", async () => {
    await provenSecret(settings, url);
    return [fine("Secret", "fits the database")];
  });
  return [...findings, ...secret];
}

async function checkDatabase(settings: Settings): Promise<Finding[]> {
  if (hasDatabase(settings)) return withDatabase(settings, (url) => checkOpenDatabase(settings, url));
  const server = await lookForServer();
  return [
    "major" in server
      ? fine("Database", `none yet; the first start creates one in ${settings.dataDir} with PostgreSQL ${server.major}`)
      : warning("Database", server.advice),
  ];
}

async function checkListening({ host, port }: Settings): Promise<Finding[]> {
  await checkPort(host, port);
  return [fine("Port", `${port} is free`)];
}

function checkEncoder({ env }: Settings): Finding {
  if (env.ENCODER === "off") return fine("Encoder", "off");
  const folder = encoderFolder(env);
  const missing = missingEncoderFiles(folder);
  if (missing.length === 0) return fine("Encoder", `in ${folder}`);
  const remedy = env.ENCODER_DIR ? "check ENCODER_DIR" : "the next start tries to download it";
  return warning("Encoder", `${folder} lacks ${missing.join(" and ")}: ${remedy}.`);
}

/** One real call, with the instructions and the schema that turns use. */
async function checkModel({ env }: Settings): Promise<Finding[]> {
  if (!env.MODEL_PROVIDER) return [];
  const [{ MENU }, { callModel }] = await Promise.all([
    import("@/lib/features"),
    import("@/lib/platform/models/call-model"),
  ]);
  const began = performance.now();
  const prompt = JSON.stringify({ message: "What is in my cart?" });
  const answer = await callModel(env, {}, { system: MENU.instructions, schema: MENU.schema, prompt });
  if (!answer.ok)
    return [
      warning(
        "Model",
        sentences(
          `${env.MODEL_NAME} gave no answer: ${whyModelFailed(answer.failure)}.`,
          answer.detail,
          MODEL_REMEDIES[answer.failure],
        ),
      ),
    ];
  const { input, output } = answer.tokens;
  const took = `${env.MODEL_NAME} answered in ${Math.round(performance.now() - began)} ms, with ${input} + ${output} tokens`;
  return [
    answer.value.commands[0]?.type === "view_cart"
      ? fine("Model", took)
      : warning("Model", `${took}, but misread a plain request.`),
  ];
}

/** What is harmless on a laptop and matters once the shop is public. */
function checkExposure({ env }: Settings): Finding[] {
  const { protocol, hostname } = new URL(env.PUBLIC_URL);
  if (["localhost", "127.0.0.1", "[::1]"].includes(hostname))
    return [fine("Address", `${env.PUBLIC_URL}, on this machine`)];
  const isHttps = protocol === "https:";
  return [
    isHttps
      ? fine("Address", env.PUBLIC_URL)
      : warning("Address", "PUBLIC_URL is not https, so passwords travel in the clear."),
    isHttps &&
      env.TRUSTED_PROXIES === 0 &&
      warning("Proxy", "TRUSTED_PROXIES is 0, so all buyers share the proxy's rates."),
    env.RATE_LIMITS !== "on" &&
      warning("Rates", `RATE_LIMITS is ${env.RATE_LIMITS}, so no rate or cap refuses anything.`),
    !env.SMTP_URL && warning("Email", "SMTP_URL is unset, so buyers get no receipts or codes."),
  ].filter((finding) => finding !== false);
}

/** Changes nothing, except that it runs an existing private PostgreSQL for as long as it looks. */
async function checkSetup(settings: Settings): Promise<Finding[]> {
  return [
    ...(await attempt("Database", "problem", () => checkDatabase(settings))),
    // Only a warning, since what listens there may be this very shop.
    ...(await attempt("Port", "warning", () => checkListening(settings))),
    checkEncoder(settings),
    ...(await checkModel(settings)),
    ...checkExposure(settings),
  ];
}

const MARKS = { fine: "", warning: "Warning: ", problem: "PROBLEM: " };

export async function doctor(): Promise<void> {
  const settings = readSettings();
  report("Settings", "valid");
  const findings = await checkSetup(settings);
  for (const { subject, level, text } of findings) report(subject, `${MARKS[level]}${text}`);
  if (findings.some(({ level }) => level === "problem")) throw new SetupError("The shop cannot start like this.");
}
