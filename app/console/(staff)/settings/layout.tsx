export { SettingsShell as default } from "@/components/console/shell/settings-shell";
