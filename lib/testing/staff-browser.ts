import { parseSetCookie, stringifyCookie } from "cookie";
import type { App } from "@/lib/server/app";
import { type Answer, http, type RequestOptions } from "./http";

/** A browser's cookies, sent to the real routes. */
export class StaffBrowser {
  private readonly cookies: Record<string, string | undefined> = {};

  constructor(
    private readonly app: App,
    private readonly networkAddress = "192.0.2.1",
  ) {}

  get cookie(): string {
    return stringifyCookie(this.cookies);
  }

  async request(method: string, address: string, options: RequestOptions = {}): Promise<Answer> {
    const headers = { cookie: this.cookie, "x-throughline-peer": this.networkAddress, ...options.headers };
    const answer = await http(this.app, method, address, { ...options, headers });
    for (const { name, value } of answer.headers.getSetCookie().map((each) => parseSetCookie(each))) {
      this.cookies[name] = value || undefined;
    }
    return answer;
  }

  /** Posts one of next-auth's forms as its own client does, and returns where it says to go next. */
  async post(step: string, fields: Record<string, string> = {}): Promise<URL> {
    const { csrfToken } = (await this.request("GET", "/api/auth/csrf")).json;
    const body = new URLSearchParams({ csrfToken, json: "true", ...fields }).toString();
    return new URL((await this.request("POST", `/api/auth/${step}`, { body })).json.url);
  }

  /** The code of the refusal, or null. */
  async signIn({ email, password }: { email: string; password: string }): Promise<string | null> {
    return (await this.post("callback/credentials", { email, password })).searchParams.get("error");
  }

  /** The signed-in member's address, or null. */
  async who(): Promise<string | null> {
    return (await this.request("GET", "/api/v1/ops/account")).json.email ?? null;
  }
}
