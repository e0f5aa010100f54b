// Load from wrk, and a bare server to compare with.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { promisify } from "node:util";
import { median, scratchFolder } from "./measure.ts";

export const CONNECTIONS = 50;
const ROUNDS = 3;
const SECONDS = 3;

export interface Load {
  url: string;
  /** Requested in rotation. */
  paths: readonly string[];
  /** If set, each request uploads this body with a new idempotency key. */
  body?: string;
}

const SCRIPT = `
local paths, count, run = {}, 0, 0
function init(args)
  run = args[2]
  for path in io.lines(args[1] .. "/paths") do paths[#paths + 1] = path end
  body = io.open(args[1] .. "/body"):read("*a")
end
function request()
  count = count + 1
  local path = paths[count * 7919 % #paths + 1]
  if body == "" then return wrk.format("GET", path) end
  return wrk.format("POST", path, { ["Idempotency-Key"] = run .. count }, body)
end`;

/** Requests a second. Any error stops the run. */
async function rateOf({ url, paths, body = "" }: Load): Promise<number> {
  const folder = scratchFolder({ "load.lua": SCRIPT, paths: paths.join("\n"), body });
  const args = [
    "-t1",
    `-c${CONNECTIONS}`,
    `-d${SECONDS}s`,
    "--timeout=30s",
    "-s",
    join(folder, "load.lua"),
    url,
  ];
  const { stdout } = await promisify(execFile)("wrk", [...args, "--", folder, crypto.randomUUID()]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Some requests failed:\n${stdout}`);
  return Number(/Requests\/sec: *([\d.]+)/.exec(stdout)?.[1]);
}

/** Each load's median rate, after a warm-up round. The loads take turns, so that noise affects them equally. */
export async function ratesOf(loads: readonly Load[]): Promise<number[]> {
  const rates: number[][] = loads.map(() => []);
  for (let round = 0; round <= ROUNDS; round++)
    for (const [i, load] of loads.entries()) rates[i]?.push(await rateOf(load));
  return rates.map((each) => median(each.slice(1)));
}

const BARE = `
const body = require("node:fs").readFileSync(process.argv[1]);
require("node:http")
  .createServer((_, response) => response.writeHead(200, { "Content-Type": "application/json", "Content-Length": body.length }).end(body))
  .listen(0, "127.0.0.1", function () { console.log(this.address().port); });`;

/** The load's rate, and that of a bare `node:http` server that answers with these bytes. */
export async function besideBare(load: Load, answer: string): Promise<{ rate: number; bare: number }> {
  const child = spawn(process.execPath, ["-e", BARE, join(scratchFolder({ answer }), "answer")]);
  try {
    const url = `http://127.0.0.1:${Number(await once(child.stdout, "data"))}`;
    const [rate = 0, bare = 0] = await ratesOf([load, { ...load, url }]);
    return { rate, bare };
  } finally {
    child.kill();
  }
}
