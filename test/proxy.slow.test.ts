import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { startTestServer } from "../apps/api/test/fixture.ts";

const PASSWORD = "a long enough password";
const env = { PATH: `${process.env.PATH}:/usr/sbin` };
const hasNginx = spawnSync("nginx", ["-v"], { env }).status === 0;
if (!hasNginx) process.stderr.write("Skipped the proxy test: there is no nginx on PATH.\n");

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** nginx on the shipped configuration, with only its port, certificate and upstream changed. */
async function startProxy(dir: string, port: number, upstream: string) {
  const certificate = ["-x509", "-nodes", "-newkey", "rsa:2048", "-keyout", "privkey.pem", "-out", "fullchain.pem"];
  const names = ["-subj", "/CN=pats", "-addext", "subjectAltName=IP:127.0.0.1"];
  execFileSync("openssl", ["req", ...certificate, ...names], { cwd: dir, stdio: "ignore" });
  const site = (await readFile(new URL("../deploy/nginx.conf", import.meta.url), "utf8"))
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/letsencrypt/live/chat.example.com", dir)
    .replace("http://127.0.0.1:3000", upstream);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  const config = `daemon off; master_process off; pid nginx.pid; events {} http { ${scratch.join(" ")} ${site} }`;
  await writeFile(join(dir, "nginx.conf"), config);
  const nginx = spawn("nginx", ["-p", dir, "-c", "nginx.conf", "-e", "error.log"], { env, stdio: "ignore" });
  onTestFinished(async () => void (nginx.kill() && (await once(nginx, "exit"))));
  return readFile(join(dir, "fullchain.pem"));
}

test.skipIf(!hasNginx)(
  "behind the documented TLS proxy, visitors are told apart and the cookie is Secure",
  async () => {
    const port = await freePort();
    const publicUrl = `https://127.0.0.1:${port}`;
    const pats = await startTestServer({
      config: { publicUrl, trustedProxies: ["loopback"], limits: { conversationsPerHour: 1 } },
      env: { PATS_ADMIN_PASSWORD: PASSWORD },
    });
    const ca = await startProxy(pats.siteDir, port, pats.url);

    async function post(path: string, input: object, localAddress = "127.0.0.1") {
      const headers = { "content-type": "application/json", origin: publicUrl, "x-forwarded-for": "192.0.2.1" };
      const call = request(`${publicUrl}/trpc/${path}`, { method: "POST", ca, headers, localAddress, agent: false });
      const [response] = (await once(call.end(JSON.stringify(input)), "response")) as [IncomingMessage];
      return { status: response.statusCode, headers: response.headers, data: (await json(response)).result?.data };
    }

    const { conversation } = (await vi.waitFor(() => post("chat.start", {}), { timeout: 10_000 })).data;
    expect((await post("chat.start", {})).status).toBe(429);
    if (process.platform === "linux") expect((await post("chat.start", {}, "127.0.0.2")).status).toBe(200);

    const { citations } = (await post("chat.ask", { conversation, question: "Where is she based?" })).data;
    expect(citations[0].url).toContain(`${publicUrl}/evidence/`);
    expect((await post("auth.signIn", { password: PASSWORD })).headers["set-cookie"][0]).toMatch(
      /HttpOnly.*Secure|Secure.*HttpOnly/,
    );
  },
);
