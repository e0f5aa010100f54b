// The HTTP listener in front of the router. It sets security headers, and drains request bodies that were not read.
import { randomBytes } from "node:crypto";
import type { IncomingMessage, RequestListener } from "node:http";
import { getRequestListener, type HttpBindings, RequestError } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { answerToError, refusal } from "../api/answers.ts";
import { asPage, wantsPage } from "../api/problem-page.ts";
import { router, type ShowPage } from "../api/router.ts";
import type { Service } from "../api/service.ts";
import { originOf } from "../api/visitor.ts";
import type { RenderPage } from "../site.ts";

/** How long the rest of a refused body is read and dropped, so that its sender gets to read the refusal. */
const LINGER_MS = 2000;

interface Pages {
  render: RenderPage;
  dev: boolean;
}

function policy(dev: boolean): string {
  const nonce = `'nonce-${randomBytes(16).toString("base64")}'`;
  return [
    "default-src 'self'",
    // In development, React evaluates code for its stack traces, and Next writes styles into the page.
    `script-src 'self' ${nonce}${dev ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${dev ? "'unsafe-inline'" : nonce}`,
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

function hasBrokenEscape({ url = "/" }: IncomingMessage): boolean {
  try {
    decodeURIComponent(url.split("?", 1)[0] ?? "");
    return false;
  } catch {
    return true;
  }
}

export function requestListener(
  service: Service,
  own: Parameters<typeof originOf>[2],
  pages: Pages,
): RequestListener {
  const origins = new WeakMap<object, string>();
  const show: ShowPage = async ({ env: { incoming, outgoing, origin } }, data, status = 200) => {
    outgoing.statusCode = status;
    await pages.render(incoming, outgoing, { ...data, origin });
    return RESPONSE_ALREADY_SENT;
  };
  const routes = router(service, show);
  const route = (request: Request, env: HttpBindings): Response | Promise<Response> =>
    hasBrokenEscape(env.incoming)
      ? refusal(
          400,
          "That address has a broken percent-escape. It may have been cut short, or copied wrongly.",
        )
      : routes.fetch(request, { ...env, origin: origins.get(env.incoming) });
  const listener = (present: (answer: Response) => Response | Promise<Response>): RequestListener =>
    getRequestListener(async (request, env) => present(await route(request, env as HttpBindings)), {
      autoCleanupIncoming: false,
      errorHandler: (error) =>
        present(
          error instanceof RequestError ? refusal(400, "That is not an address.") : answerToError(error),
        ),
    });
  const answerPerson = listener(asPage);
  const answerProgram = listener((answer) => answer);
  return (request, response) => {
    const { headers } = request;
    const origin = originOf(request, service.settings, own);
    origins.set(request, origin);
    headers.host = origin.slice(origin.indexOf("//") + 2);
    response.once("finish", () => dropUnreadBody(request));
    // An unlisted city's address is a secret, so it must not leak in a Referer header.
    response.setHeader("Referrer-Policy", "same-origin").setHeader("X-Content-Type-Options", "nosniff");
    if (!request.url?.startsWith("/api/")) {
      // Next finds the nonce in the request, and puts it on its scripts.
      headers["content-security-policy"] = policy(pages.dev);
      response.setHeader("Content-Security-Policy", headers["content-security-policy"]);
    }
    (wantsPage(request) ? answerPerson : answerProgram)(request, response);
  };
}
