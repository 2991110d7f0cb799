import { checkSetup } from "@/lib/cli/check-setup";
import { report } from "@/lib/cli/report";
import { readSettings } from "@/lib/cli/settings";
import { SetupError } from "@/lib/cli/setup-error";

const MARKS = { fine: "", warning: "Warning: ", problem: "PROBLEM: " };

export async function run(): Promise<void> {
  const settings = readSettings();
  report("Settings", "valid");
  const findings = await checkSetup(settings);
  for (const { subject, level, text } of findings) report(subject, `${MARKS[level]}${text}`);
  if (findings.some(({ level }) => level === "problem")) throw new SetupError("The shop cannot start like this.");
}
