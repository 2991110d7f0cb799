import { ADMINS, ANY_STAFF, type Role, SHOP_STAFF } from "@/lib/core/vocabulary/staff";

const SETTINGS_GROUPS = ["Shop", "Assistant", "Support", "Channels", "Team", "Data"] as const;

/** `name` is the page's folder under /console/settings. */
export type SettingsEntry = {
  group: (typeof SETTINGS_GROUPS)[number];
  name: string;
  label: string;
  /** Other words that the palette finds it by. */
  keywords?: string;
  roles: readonly Role[];
};

const SETTINGS_PAGES: SettingsEntry[] = [
  { group: "Shop", name: "shop", label: "General", roles: ADMINS },
  { group: "Shop", name: "store", label: "Store", keywords: "connect Shopify WooCommerce", roles: ADMINS },
  { group: "Shop", name: "shipping", label: "Shipping", roles: ADMINS },
  { group: "Shop", name: "tax", label: "Tax", roles: ADMINS },
  { group: "Shop", name: "discounts", label: "Discounts", roles: ADMINS },
  { group: "Shop", name: "payment", label: "Payment", roles: ADMINS },
  { group: "Shop", name: "returns", label: "Returns", roles: ADMINS },
  { group: "Channels", name: "widget", label: "Widget", roles: ADMINS },
  { group: "Assistant", name: "assistant", label: "Behaviour", roles: ADMINS },
  {
    group: "Assistant",
    name: "wording",
    label: "Wording",
    keywords: "reword translate messages labels",
    roles: ADMINS,
  },
  { group: "Support", name: "hours", label: "Hours and deadlines", roles: ADMINS },
  { group: "Support", name: "escalation", label: "Escalation", roles: ADMINS },
  { group: "Support", name: "saved-replies", label: "Saved replies", roles: SHOP_STAFF },
  { group: "Support", name: "notifications", label: "Notifications", roles: ADMINS },
  { group: "Data", name: "privacy", label: "Privacy", roles: ADMINS },
  { group: "Data", name: "history", label: "Import history", roles: ADMINS },
  { group: "Channels", name: "whatsapp", label: "WhatsApp", roles: ADMINS },
  { group: "Team", name: "staff", label: "Staff", roles: ADMINS },
  { group: "Team", name: "account", label: "Your account", roles: ANY_STAFF },
];

export function settingsPagesFor(role: Role): (SettingsEntry & { href: string })[] {
  return SETTINGS_GROUPS.flatMap((group) => SETTINGS_PAGES.filter((page) => page.group === group))
    .filter((page) => page.roles.includes(role))
    .map((page) => ({ ...page, href: `/console/settings/${page.name}` }));
}
