// The service under load, over loopback.
import { readFileSync } from "node:fs";
import { classic, type History, harbor, makeSave } from "@simplecity/engine";
import pMap from "p-map";
import { played } from "../../test/support/cities.ts";
import { startPostgres } from "../../test/support/postgres.ts";
import { type Server, startServer } from "../../test/support/server.ts";
import { besideBare, CONNECTIONS, type Load, ratesOf } from "./load.ts";
import { type Figure, ROOT } from "./measure.ts";

const FEW = 1000;
const MANY = 100_000;
/** The least share of a bare server's rate that uploads should reach. */
const LEAST_UPLOAD = { harbor: 0.031, classic: 0.048 };
const UPLOAD = "/api/saves?listed=true";
const LISTS = { "the gallery": "/api/saves?game=harbor", "a leaderboard": "/api/leaderboard?game=classic" };

async function answerTo(url: string, body?: string): Promise<string> {
  const response = await fetch(url, { method: body ? "POST" : "GET", body });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.text();
}

/** Uploads `count` saves, and returns their ids. */
function store({ url }: Server, count: number, bodyOf: (i: number) => string): Promise<string[]> {
  const upload = async (i: number): Promise<string> => JSON.parse(await answerTo(url + UPLOAD, bodyOf(i))).id;
  return pMap(Array(count).keys(), upload, { concurrency: CONNECTIONS });
}

/** One in five is on classic's leaderboard. Each of those builds on cells of its own before it wins, and so is no copy. */
function mixedSaves(): (i: number) => string {
  const unranked = [classic, harbor, classic, classic].map((game) => makeSave(played(game, { upTo: 5 })));
  const wins = [0, 1, 2, 3, 4].map((idle) => played(classic, { idle, setup: { size: 14 } }));
  const winOf = (n: number): string => {
    const history = wins[n % wins.length] as History;
    const scene = history.game.scene(history.state);
    const free = Array.from({ length: 196 }, (_, i) => ({ x: i % 14, y: Math.floor(i / 14) })).filter(
      ({ x, y }) => !scene.tile(x, y).piece,
    );
    const cells = [free[Math.floor(n / 5) % 64], free[Math.floor(n / 320)]];
    history.undo();
    const refusal = history.perform([
      ...cells.flatMap((at) => [
        { type: "build", building: "house", ...at },
        { type: "demolish", ...at },
      ]),
      classic.nextTurn,
    ]);
    if (refusal) throw new Error(refusal.reason);
    return makeSave(history);
  };
  return (i) => unranked[(i % 5) - 1] ?? winOf(i / 5);
}

function reading({ url }: Server, ids: readonly string[]): Load {
  return { url, paths: ids.map((id) => `/api/saves/${id}`) };
}

async function againstBare(server: Server): Promise<Figure[]> {
  const { url } = server;
  const [town = "", city = ""] = [harbor, classic].map((game) => makeSave(played(game, { upTo: 100 })));
  const ids = await store(server, FEW, () => town);
  await store(server, FEW, mixedSaves());
  const receipt = await answerTo(url + UPLOAD, town);
  const works: [work: string, least: number, load: Load, answer: string][] = [
    ["reading a save", 0.25, reading(server, ids), town],
  ];
  for (const [work, path] of Object.entries(LISTS))
    works.push([work, 0.05, { url, paths: [path] }, await answerTo(url + path)]);
  works.push(
    [
      "uploading a 100-turn game of harbor",
      LEAST_UPLOAD.harbor,
      { url, paths: [UPLOAD], body: town },
      receipt,
    ],
    [
      "uploading a 100-turn game of classic",
      LEAST_UPLOAD.classic,
      { url, paths: [UPLOAD], body: city },
      receipt,
    ],
  );
  const figures: Figure[] = [];
  for (const [work, least, load, answer] of works) {
    const { rate, bare } = await besideBare(load, answer);
    figures.push({
      work,
      value: rate / bare,
      unit: "x a bare server",
      least,
      basis: `${Math.round(rate)} over ${Math.round(bare)} a second`,
    });
  }
  return figures;
}

async function againstFewSaves(few: Server, many: Server): Promise<Figure[]> {
  const fewIds = await store(few, FEW, mixedSaves());
  const manyIds = await store(many, MANY, mixedSaves());
  const works: [string, Load[]][] = [
    ["reading", [reading(few, fewIds), reading(many, manyIds)]],
    ...Object.entries(LISTS).map(([work, path]): [string, Load[]] => [
      work,
      [few, many].map(({ url }) => ({ url, paths: [path] })),
    ]),
  ];
  const figures: Figure[] = [];
  for (const [work, loads] of works) {
    const [before = 0, after = 0] = await ratesOf(loads);
    const basis = `${Math.round(after)} against ${Math.round(before)} a second`;
    figures.push({
      work: `${work} with 100,000 saves`,
      value: before / after,
      unit: "x as slow as with 1,000",
      most: 1.5,
      basis,
    });
  }
  return figures;
}

/** Memory growth, measured from after the first picture, which starts the worker thread. */
async function pictureMemory(server: Server): Promise<Figure[]> {
  const town = makeSave(played(harbor, { upTo: 20 }));
  const megabytes = (): number =>
    Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]) / 1024;
  const sizes: number[] = [];
  for (const id of await store(server, 1001, () => town)) {
    await answerTo(`${server.url}/s/${id}/preview.png`);
    sizes.push(megabytes());
  }
  return [
    {
      work: "the most memory that 1,000 preview pictures add",
      value: Math.max(...sizes) - (sizes[0] ?? 0),
      unit: "MB",
      most: 100,
    },
  ];
}

export async function sharing(
  database: "embedded" | "PostgreSQL",
  part: "rates" | "scale" | "pictures",
): Promise<Figure[]> {
  const cluster = database === "PostgreSQL" ? await startPostgres() : undefined;
  const servers: Server[] = [];
  const serve = async (): Promise<Server> => {
    // The rate limit is high but on, so that its cost is counted.
    const env = {
      SIMPLECITY_RATE_LIMIT: "100000000",
      ...(cluster && { DATABASE_URL: cluster.newDatabase() }),
    };
    servers.push(await startServer(ROOT, env));
    return servers.at(-1) as Server;
  };
  try {
    if (part === "scale") return await againstFewSaves(await serve(), await serve());
    return await (part === "rates" ? againstBare : pictureMemory)(await serve());
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    cluster?.remove();
  }
}
