// Works out the client's address, and the address by which the client reached this server.
import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import type { Settings } from "../settings.ts";

type Request = Pick<IncomingMessage, "headers"> & { socket: { remoteAddress?: string } };

/**
 * Reads an X-Forwarded header. Each proxy appends an entry; earlier entries came from the client and are not trusted.
 */
function forwarded({ headers }: Request, name: string, proxies: number): string | undefined {
  const entries = String(headers[`x-forwarded-${name}`] ?? "").split(",");
  return proxies > 0 ? entries.slice(-proxies)[0]?.trim() : undefined;
}

/** The client's key for the rate limit. IPv6 addresses are grouped by /64, since one customer has a whole /64. */
export function clientOf(request: Request, { proxies }: Pick<Settings, "proxies">): string {
  // Some proxies add the port.
  const named = forwarded(request, "for", proxies)?.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3");
  const text = [named, request.socket.remoteAddress].find((each) => each && ipaddr.isValid(each));
  if (!text) return "unknown";
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6
    ? `${address.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(":")}::/64`
    : String(address);
}

/**
 * The scheme and host to use in links. `own` is where the server listens; on a LAN it replaces "localhost", which other
 * devices cannot open.
 */
export function originOf(
  request: Request,
  { publicUrl, proxies }: Pick<Settings, "publicUrl" | "proxies">,
  own: { url: string; onNetwork: boolean },
): string {
  if (publicUrl) return publicUrl;
  const scheme = forwarded(request, "proto", proxies) === "https" ? "https" : "http";
  const host = forwarded(request, "host", proxies) || request.headers.host || "";
  if (!/^[\w.:[\]-]{1,255}$/.test(host) || !URL.canParse(`${scheme}://${host}`)) return own.url;
  const url = new URL(`${scheme}://${host}`);
  return own.onNetwork && /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(url.hostname)
    ? own.url
    : url.origin;
}
