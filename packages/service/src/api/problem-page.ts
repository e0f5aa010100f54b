// An error response as an HTML page. It uses nothing from the site, which cannot route every address and may be what
// failed.
import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { html, raw } from "hono/html";

const STYLE = `
body { margin: 0; padding: 20px; box-sizing: border-box; min-height: 100dvh; display: grid; place-content: center; justify-items: center;
  text-align: center; font: 16px/1.4 system-ui, sans-serif; color: #33302b; background: linear-gradient(#dcedf2, #fbf0dc 85%) }
h1 { margin: 0 }
p { max-width: 36em; overflow-wrap: anywhere }
a { display: inline-block; padding: 11px 18px; border-radius: 12px; font-weight: 700; text-decoration: none; color: #fff; background: #b84a2b }
@media (prefers-color-scheme: dark) {
  body { color: #f0ebe0; background: linear-gradient(#141930, #2b2742 85%) }
  a { color: #2a1a10; background: #f4a77c }
}`;
const POLICY = `default-src 'none'; img-src 'self'; style-src 'sha256-${createHash("sha256").update(STYLE).digest("base64")}'; frame-ancestors 'none'`;

/** Whether a person opened this address in a browser, which then asks for HTML. Programs get errors as JSON. */
export function wantsPage({ method, url = "/", headers }: IncomingMessage): boolean {
  if (method !== "GET" && method !== "HEAD") return false;
  return /\btext\/html\b/.test(headers.accept ?? "") || !/^\/api\/|^[^?]*\.(png|webp)(\?|$)/.test(url);
}

/** Turns a JSON error into a page with the same status. Other responses are returned unchanged. */
export async function asPage(answer: Response): Promise<Response> {
  if (answer.status < 400) return answer;
  const { error } = (await answer.json()) as { error: string };
  const page = await html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/icon.svg">
<title>That address did not open · SimpleCity</title>
<style>${raw(STYLE)}</style>
<body><main><h1>That address did not open</h1><p role="alert">${error}</p><p><a href="/">Go to SimpleCity</a></p></main></body>
</html>`;
  const headers = new Headers(answer.headers);
  headers.set("Content-Type", "text/html; charset=utf-8");
  headers.set("Content-Security-Policy", POLICY);
  return new Response(String(page), { status: answer.status, headers });
}
