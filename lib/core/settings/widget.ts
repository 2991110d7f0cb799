import { z } from "zod";
import { setting } from "./setting";

/** Scheme, host and port only. It is written into a header, so nothing else may pass. */
const ORIGIN = /^https?:\/\/[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?\/?$/i;

const originSchema = z
  .string()
  .max(200)
  .refine(
    (text) => ORIGIN.test(text) && URL.canParse(text),
    "Use addresses such as https://shop.example.com, with no path",
  )
  .transform((text) => new URL(text).origin);

export const widgetSetting = setting(
  "widget",
  z.object({
    origins: z.array(originSchema).max(20).default([]),
    side: z.enum(["left", "right"]).default("right"),
  }),
);

/** Changed only by replacing the secret, so it is not in the registry that the console edits. */
export const widgetSecretSetting = setting("widget-secret", z.object({ version: z.string().default("first") }));
