// A plain file server sends no headers of ours, so each page carries its own Content-Security-Policy.
import { createHash } from "node:crypto";

const CHARSET = /<meta charset="utf-8"\/?>/i;

/**
 * @param {string} html
 * @param {string} tag
 * @returns {string[]} a source for each such element that is written in the page
 */
function hashesOf(html, tag) {
  const bodies = [...html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, "gs"))].map(
    ([, body]) => body,
  );
  return [...new Set(bodies)].flatMap((body) =>
    body ? `'sha256-${createHash("sha256").update(body).digest("base64")}'` : [],
  );
}

/**
 * Allows the site's own files and this page's inline code. `frame-ancestors` works only as a header.
 * @param {string} html
 * @returns {string}
 */
export function withPolicy(html) {
  if (!CHARSET.test(html)) throw new Error("A page has no <meta charset> to put its policy after.");
  const policy = [
    "default-src 'self'",
    ["script-src 'self'", ...hashesOf(html, "script")].join(" "),
    ["style-src 'self'", ...hashesOf(html, "style")].join(" "),
    "object-src 'none'",
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join("; ");
  return html.replace(
    CHARSET,
    `$&<meta http-equiv="Content-Security-Policy" content="${policy}"/><meta name="referrer" content="same-origin"/>`,
  );
}
