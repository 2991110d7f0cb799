export { buildApp as run } from "@/lib/cli/build/build-app";
