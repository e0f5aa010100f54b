import { expect, test } from "vitest";
import { originOf } from "../src/api/visitor.ts";
import { lanAddresses } from "../src/server/lan.ts";

test("the Wi-Fi comes before containers, and addresses that no phone could use are left out", () => {
  const card = (address, rest = {}) => [{ address, family: "IPv4", internal: false, ...rest }];
  const cards = {
    lo: card("127.0.0.1", { internal: true }),
    docker0: card("172.17.0.1"),
    eth0: card("fe80::1", { family: "IPv6" }),
    wlan0: card("192.168.1.5"),
  };
  expect(lanAddresses(cards)).toEqual(["192.168.1.5", "172.17.0.1"]);
});

test.each([
  ["localhost:3000", true, "http://192.168.1.5:3000"],
  ["localhost:3000", false, "http://localhost:3000"],
  ["lab.local:3000", true, "http://lab.local:3000"],
  ["a'b<c>", false, "http://192.168.1.5:3000"],
])("asked for as %s (on a network: %s), links begin %s", (host, onNetwork, origin) => {
  const request = { headers: { host, "x-forwarded-host": "elsewhere.example" }, socket: {} };
  expect(originOf(request, { proxies: 0 }, { url: "http://192.168.1.5:3000", onNetwork })).toBe(origin);
});
