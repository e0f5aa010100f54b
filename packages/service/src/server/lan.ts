// Serving a room: this machine's addresses, and a code that a phone can scan.
import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";

/** Containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|u?tun|tap|wg|tailscale|zt)/;

/** The likeliest first. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .map(({ address }) => address);
}

/** Its blocks are the light squares, so on a terminal it is given white on black whatever the theme. */
export function qrCode(url: string, color: boolean): string {
  const rows = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return rows.map((row) => (color ? `\x1b[97;40m${row}\x1b[0m` : row)).join("\n");
}
