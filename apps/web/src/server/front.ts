// What every request passes before Next: the things that only the socket's owner can know or do.
import { randomBytes } from "node:crypto";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { CLIENT_HEADER, ORIGIN_HEADER, type Service } from "../api/service.ts";
import { clientOf, originOf } from "./visitor.ts";

/** How long the rest of a refused body is read and dropped, so that its sender gets to read the refusal. */
const LINGER_MS = 2000;
const PAGES_FROM_THE_DATABASE = /^\/(s\/[^/]+|gallery|leaderboard)$/;

/** Each route's methods, so that a wrong one gets an error in the routes' own form. */
const METHODS: readonly [path: RegExp, allowed: string[]][] = [
  [/^\/api\/saves$/, ["GET", "HEAD", "POST"]],
  [/^\/api\/saves\/[^/]+$/, ["GET", "HEAD", "DELETE"]],
  // There is no such route, whatever the method, which Next will say.
  [/^\/api\/(?!(health|ping|leaderboard)$)/, ["GET", "HEAD", "POST", "DELETE"]],
];

function policy(nonce: string): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'`,
    `style-src 'self' 'nonce-${nonce}'`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

function dropUnreadBody(request: IncomingMessage): void {
  if (request.complete) return;
  const { socket } = request;
  request.removeAllListeners("readable").resume();
  setTimeout(() => request.complete || socket.destroy(), LINGER_MS).unref();
}

function refuse(response: ServerResponse, status: number, error: string): void {
  response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify({ error }));
}

function pathOf({ url = "/" }: IncomingMessage): string | undefined {
  try {
    const [path = ""] = url.split("?", 1);
    decodeURIComponent(path);
    return path;
  } catch {
    return undefined;
  }
}

export function front(
  { settings, store }: Service,
  own: Parameters<typeof originOf>[2],
  next: (request: IncomingMessage, response: ServerResponse) => Promise<void>,
): RequestListener {
  const serve = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    response.once("finish", () => dropUnreadBody(request));
    // An unlisted city's address is its secret.
    response.setHeader("Referrer-Policy", "same-origin").setHeader("X-Content-Type-Options", "nosniff");
    const path = pathOf(request);
    if (path === undefined) return refuse(response, 400, "That address has a broken percent-escape.");
    const allowed = METHODS.find(([pattern]) => pattern.test(path))?.[1] ?? ["GET", "HEAD"];
    if (!allowed.includes(request.method ?? ""))
      return refuse(
        response.setHeader("Allow", allowed.join(", ")),
        405,
        `This address takes only ${allowed.join(", ")}.`,
      );
    request.headers[CLIENT_HEADER] = clientOf(request, settings);
    request.headers[ORIGIN_HEADER] = originOf(request, settings, own);
    if (!path.startsWith("/api/")) {
      // Next finds the nonce in the request, and puts it on its scripts.
      request.headers["content-security-policy"] = policy(randomBytes(16).toString("base64"));
      response.setHeader("Content-Security-Policy", request.headers["content-security-policy"]);
    }
    // A page can say that the database is away, but cannot choose its own status.
    if (PAGES_FROM_THE_DATABASE.test(path))
      await store.check().catch(() => {
        response.statusCode = 503;
      });
    await next(request, response);
  };
  return (request, response) =>
    serve(request, response).catch((error: unknown) => {
      console.error(error);
      if (response.headersSent) response.destroy();
      else refuse(response, 500, "The server failed through a fault of its own.");
    });
}
