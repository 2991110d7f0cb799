import { assistantSetting, incidentSetting, modelSetting } from "./assistant";
import { discountsSetting, paymentSetting, returnsSetting, shippingSetting, taxSetting } from "./orders";
import type { Setting } from "./setting";
import {
  checklistSetting,
  mailSetting,
  orderAccessSetting,
  retentionSetting,
  sellersSetting,
  shopSetting,
  signInSetting,
} from "./shop";
import { storeApprovalsSetting } from "./store";
import { escalationSetting, supportSetting } from "./support";
import { widgetSetting } from "./widget";

/** The settings that the console reads and writes through `/api/v1/ops/settings/{key}`. */
export const SETTINGS: readonly Setting[] = [
  shopSetting,
  shippingSetting,
  taxSetting,
  discountsSetting,
  paymentSetting,
  returnsSetting,
  assistantSetting,
  modelSetting,
  incidentSetting,
  supportSetting,
  escalationSetting,
  widgetSetting,
  retentionSetting,
  sellersSetting,
  signInSetting,
  checklistSetting,
  mailSetting,
  orderAccessSetting,
  storeApprovalsSetting,
];
