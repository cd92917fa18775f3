import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { ReportServer } from "./report-server.ts";

async function served() {
  const server = new ReportServer();
  const address = new URL(await server.listen(0));
  onTestFinished(() => server.close());
  const ask = (options) =>
    new Promise((answered) =>
      request({ host: address.hostname, port: address.port, ...options }, async (response) =>
        answered({ status: response.statusCode, body: (await response.toArray()).join("") }),
      ).end(),
    );
  return { server, address, ask };
}

test("it serves the report on loopback, and nothing else", async () => {
  const { server, address, ask } = await served();
  expect(address.hostname).toBe("127.0.0.1");
  server.tell("<b>a fault</b>");
  expect((await ask({ path: "/" })).body).toMatch(/No report yet.*&#60;b&#62;a fault/);
  server.publish('<html lang="en">the report');
  expect((await ask({ path: "/" })).body).toMatch(/^<html data-served="\d+" lang="en">the report$/);
  for (const path of ["/package.json", "/../package.json", "/%2e%2e/package.json", "/sap/results.csv"])
    expect((await ask({ path })).status).toBe(404);
  expect((await ask({ method: "POST" })).status).toBe(405);
  expect((await ask({ headers: { host: "rebound.example" } })).status).toBe(403);
});

test("a port that is taken is named", async () => {
  const { address } = await served();
  await expect(new ReportServer().listen(Number(address.port))).rejects.toThrow(`port ${address.port} is in use`);
});
