import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A server that answers as it is told to, until the test ends, and keeps what it was sent. */
export async function mockServer(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    requests.push({ method: request.method, url: request.url, headers: request.headers, body });
    answer(response, requests.at(-1), mock.url);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(close);
  const mock = { url: `http://127.0.0.1:${server.address().port}`, requests, close };
  return mock;
}

export const receipt = (response, _, url) =>
  response.writeHead(201).end(JSON.stringify({ id: "abc", url: `${url}/s/abc`, deleteToken: "secret" }));
