import { assistantSetting, incidentSetting } from "./assistant";
import type { Setting } from "./setting";
import { shopSetting } from "./shop";

/** The settings that the console reads and writes through `/api/v1/ops/settings/{key}`. */
export const SETTINGS: readonly Setting[] = [shopSetting, assistantSetting, incidentSetting];
