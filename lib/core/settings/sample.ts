import { z } from "zod";
import { setting } from "./setting";

/** Kept by the product itself, so it is not in the registry that the console edits. */
export const sampleSetting = setting(
  "sample",
  z.object({ status: z.enum(["undecided", "filling", "present", "absent"]).default("undecided") }),
);
