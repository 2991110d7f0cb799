import { afterAll, expect, test } from "vitest";
import { openSharedApp } from "@/lib/testing/app";
import { startFakeIssuer } from "@/lib/testing/fake-issuer";
import { http } from "@/lib/testing/http";
import { testStaff } from "@/lib/testing/staff";
import { StaffBrowser } from "@/lib/testing/staff-browser";

const issuer = await startFakeIssuer();
afterAll(issuer.close);
const app = await openSharedApp({ env: issuer.env });

async function comeBackAs(claims, options?) {
  const browser = new StaffBrowser(app);
  await browser.request("GET", issuer.approve(await browser.post("signin/oidc"), claims, options));
  return browser.who();
}

async function invited() {
  const { staff } = await testStaff(app, "agent");
  return { sub: `subject-of-${staff.id}`, email: staff.email, email_verified: true, id: staff.id };
}

test("an invited member signs in with a verified address, and afterwards by the issuer's subject alone", async () => {
  const claims = await invited();
  expect(await comeBackAs({ ...claims, email: claims.email.toUpperCase() })).toBe(claims.email);
  expect(await comeBackAs({ sub: claims.sub })).toBe(claims.email);
  expect(await comeBackAs({ ...claims, sub: "whoever-is-given-the-address-next" })).toBeNull();
});

test("a stranger, an unverified address and a token under another key are refused", async () => {
  const claims = await invited();
  expect(await comeBackAs({ sub: "stranger", email: "stranger@example.com", email_verified: true })).toBeNull();
  expect(await comeBackAs({ ...claims, email_verified: false })).toBeNull();
  expect(await comeBackAs(claims, { forged: true })).toBeNull();
});

test("the issuer's answer works only in the browser that asked", async () => {
  const back = issuer.approve(await new StaffBrowser(app).post("signin/oidc"), await invited());
  const other = new StaffBrowser(app);
  await other.post("signin/oidc");
  await other.request("GET", back);
  expect(await other.who()).toBeNull();
});

test("a deactivated member is refused", async () => {
  const claims = await invited();
  expect(await comeBackAs(claims)).toBe(claims.email);
  const { key } = await testStaff(app, "admin");
  await http(app, "PATCH", `/api/v1/ops/staff/${claims.id}`, { token: key, body: { active: false } });
  expect(await comeBackAs(claims)).toBeNull();
});
