import { catalog } from "@/lib/core/messages/catalog";
import english from "./en.json";

export const t = catalog("features/languages/messages", english);
