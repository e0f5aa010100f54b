// A PostgreSQL cluster of one's own, from Debian's package, which a test may stop and start.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";
/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

function program(name: string): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(DEBIAN, version, "bin", name)).find(existsSync) ?? name;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as { port: number };
  await once(probe.close(), "close");
  return port;
}

export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "simplecity-postgres-"));
  if (NOBODY) chownSync(folder, NOBODY.uid, NOBODY.gid);
  const run = (name: string, args: string[], input = ""): string => {
    const result = spawnSync(program(name), args, {
      ...NOBODY,
      cwd: folder,
      input,
      encoding: "utf8",
      timeout: 90_000,
      env: { PATH: process.env.PATH },
    });
    if (result.error) throw new Error("This needs PostgreSQL's server, which .ci/run installs.");
    if (result.status !== 0) throw new Error(`${name} failed: ${result.stderr}`);
    return result.stdout;
  };
  run("initdb", ["-D", "data", "-U", "city", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]);
  // Chosen only now, so that another test has no time to take it.
  const port = await freePort();
  const control = (...args: string[]): string => run("pg_ctl", ["-D", "data", "-l", "log", "-w", ...args]);
  const urlOf = (database: string): string => `postgres://city@127.0.0.1:${port}/${database}`;
  let databases = 0;
  const cluster = {
    port,
    start: () => control("start", "-o", `-p ${port} -h 127.0.0.1 -k ${folder}`),
    /** As a crash would. */
    stop: () => control("stop", "-m", "immediate"),
    sql: (url: string, text: string) => run("psql", ["-qAtX", "-v", "ON_ERROR_STOP=1", url], text).trim(),
    /** Gives its address. */
    newDatabase(): string {
      cluster.sql(urlOf("postgres"), `create database city${++databases}`);
      return urlOf(`city${databases}`);
    },
    /** PgBouncer in front of it, with its settings as they come. */
    async startBouncer(mode: string) {
      const own = await freePort();
      writeFileSync(join(folder, "users"), '"city" ""\n');
      const settings = `listen_addr = 127.0.0.1\nlisten_port = ${own}\nunix_socket_dir =\nauth_type = trust\nauth_file = users\npool_mode = ${mode}`;
      writeFileSync(
        join(folder, "bouncer.ini"),
        `[databases]\n* = host=127.0.0.1 port=${port}\n[pgbouncer]\n${settings}\n`,
      );
      const env = { PATH: `${process.env.PATH}:/usr/sbin` };
      const child = spawn("pgbouncer", ["bouncer.ini"], { ...NOBODY, cwd: folder, env, stdio: "ignore" });
      await once(child, "spawn");
      return { port: own, stop: () => void child.kill("SIGQUIT") };
    },
    remove(): void {
      if (existsSync(join(folder, "data/postmaster.pid"))) cluster.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  cluster.start();
  return cluster;
}
