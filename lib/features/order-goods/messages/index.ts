import { catalog } from "@/lib/core/messages/catalog";
import english from "./en.json";

export const t = catalog("features/order-goods/messages", english);
