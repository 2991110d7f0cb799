import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Writes a key and a self-signed certificate for `localhost`, which no system trusts, and returns their paths. */
export function makeCertificate(folder: string, name: string, hosts = "DNS:localhost"): { key: string; cert: string } {
  const [key, cert] = [join(folder, `${name}.key`), join(folder, `${name}.crt`)];
  const subject = ["-subj", "/CN=localhost", "-addext", `subjectAltName=${hosts}`];
  const curve = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-pkeyopt", "ec_param_enc:named_curve"];
  const request = ["req", "-x509", ...curve, "-nodes", "-days", "1", ...subject];
  execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "ignore" });
  return { key, cert };
}

/** Has the processes that start after this trust the certificate that `serveLocally` serves TLS with. */
export function trustTestCertificate(folder: string): void {
  const { key, cert } = makeCertificate(folder, "trusted", "DNS:localhost,IP:127.0.0.1");
  const others = process.env.NODE_EXTRA_CA_CERTS;
  if (others) appendFileSync(cert, readFileSync(others));
  Object.assign(process.env, { TEST_TLS_KEY: key, NODE_EXTRA_CA_CERTS: cert });
}

export function trustedCertificate(): { key: Buffer; cert: string } {
  const { TEST_TLS_KEY: key = "", NODE_EXTRA_CA_CERTS: cert = "" } = process.env;
  // The first of the file is ours.
  return { key: readFileSync(key), cert: new X509Certificate(readFileSync(cert)).toString() };
}
