import {
  Activity,
  BookOpen,
  ChartColumn,
  GraduationCap,
  House,
  Inbox,
  type LucideIcon,
  Mail,
  MessageCircleQuestionMark,
  Package,
  Route,
  ScrollText,
  ShieldCheck,
  Store,
  Tag,
  Target,
  Undo2,
} from "lucide-react";
import type { ComponentType } from "react";
import { InboxAlerts, InboxCount } from "@/components/console/inbox/inbox-alerts";
import { OrdersCount, ReturnsCount } from "@/components/console/orders/waiting-counts";
import { ADMINS, ANY_STAFF, OPERATORS, type Role, SHOP_STAFF } from "@/lib/core/vocabulary/staff";

export type NavigationEntry = {
  label: string;
  href: string;
  icon: LucideIcon;
  roles: readonly Role[];
  /** Renders the number beside the label. */
  Count?: ComponentType;
};

export const NAVIGATION: { heading: string | null; entries: NavigationEntry[] }[] = [
  {
    heading: null,
    entries: [
      { label: "Overview", href: "/console", icon: House, roles: ANY_STAFF },
      { label: "Inbox", href: "/console/inbox", icon: Inbox, roles: SHOP_STAFF, Count: InboxCount },
    ],
  },
  {
    heading: "Shop",
    entries: [
      { label: "Orders", href: "/console/orders", icon: Package, roles: SHOP_STAFF, Count: OrdersCount },
      { label: "Returns", href: "/console/refunds", icon: Undo2, roles: SHOP_STAFF, Count: ReturnsCount },
      { label: "Products", href: "/console/products", icon: Tag, roles: ADMINS },
      { label: "Articles", href: "/console/articles", icon: BookOpen, roles: ADMINS },
      { label: "Sellers", href: "/console/sellers", icon: Store, roles: ADMINS },
    ],
  },
  {
    heading: "Assistant",
    entries: [
      { label: "Traces", href: "/console/traces", icon: Route, roles: OPERATORS },
      { label: "Goals", href: "/console/goals", icon: Target, roles: OPERATORS },
      { label: "Actions", href: "/console/actions", icon: ShieldCheck, roles: OPERATORS },
      { label: "Gaps", href: "/console/gaps", icon: MessageCircleQuestionMark, roles: OPERATORS },
      { label: "Teach", href: "/console/teach", icon: GraduationCap, roles: ADMINS },
      { label: "Reports", href: "/console/reports", icon: ChartColumn, roles: OPERATORS },
    ],
  },
  {
    heading: "System",
    entries: [
      { label: "Health", href: "/console/health", icon: Activity, roles: OPERATORS },
      { label: "Mail", href: "/console/mail", icon: Mail, roles: ADMINS },
      { label: "Audit log", href: "/console/audit", icon: ScrollText, roles: ADMINS },
    ],
  },
];

/** Icon buttons beside the product's name. Each is mounted once, in the rail or in the phone's top bar. */
export const RAIL_EXTRAS: { name: string; roles: readonly Role[]; Extra: ComponentType }[] = [
  { name: "alerts", roles: SHOP_STAFF, Extra: InboxAlerts },
];
