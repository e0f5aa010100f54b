// For `--lan`: this machine's addresses, and a QR code that a phone can scan.
import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";

/** Containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|u?tun|tap|wg|tailscale|zt)/;

/** This machine's addresses, starting with the one that a phone is most likely to reach. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .map(({ address }) => address);
}

/** The block characters draw the light squares, so a terminal gets white on black whatever its theme. */
export function qrCode(url: string, color: boolean): string {
  const rows = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return rows.map((row) => (color ? `\x1b[97;40m${row}\x1b[0m` : row)).join("\n");
}
