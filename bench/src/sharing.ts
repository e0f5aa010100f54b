// The service under load from this process, over loopback. Things compared take turns, so that noise falls on both.
import { classic, harbor, makeSave } from "@simplecity/engine";
import autocannon from "autocannon";
import { played, wonClassic } from "../../test/support/cities.ts";
import { startPostgres } from "../../test/support/postgres.ts";
import { type Server, startServer } from "../../test/support/server.ts";
import { type Figure, median, ROOT } from "./measure.ts";

const CONNECTIONS = 50;
const ROUNDS = 5;
const SECONDS = 3;
const FEW = 1000;
const MANY = 100_000;

type Load = Pick<autocannon.Options, "url" | "requests" | "amount">;

/** Requests a second. */
async function rateOf(load: Load): Promise<number> {
  const result = await autocannon({ ...load, connections: CONNECTIONS, duration: SECONDS, timeout: 30 });
  if (result.errors + result.non2xx > 0)
    throw new Error(
      `${result.errors + result.non2xx} requests failed: ${JSON.stringify(result.statusCodeStats)}`,
    );
  return result["2xx"] / result.duration;
}

/** Each load's median rate, after a round that warms it up. */
async function ratesOf(loads: readonly Load[]): Promise<number[]> {
  const rates: number[][] = loads.map(() => []);
  for (let round = 0; round <= ROUNDS; round++)
    for (const [i, load] of loads.entries()) rates[i]?.push(await rateOf(load));
  return rates.map((each) => median(each.slice(1)));
}

function uploading({ url }: Server, bodies: readonly string[], ids: string[] = []): Load {
  const onResponse = (_: number, body: string): void => void ids.push(JSON.parse(body).id);
  return {
    url,
    requests: bodies.map((body) => ({ method: "POST", path: "/api/saves?listed=true", body, onResponse })),
  };
}

/** Any stored save, not the same one again. */
function reading({ url }: Server, ids: readonly string[]): Load {
  let count = 0;
  return {
    url,
    requests: [
      {
        setupRequest: (request) => ({ ...request, path: `/api/saves/${ids[(count++ * 7919) % ids.length]}` }),
      },
    ],
  };
}

async function againstEmptyRoute(server: Server): Promise<Figure[]> {
  const ids: string[] = [];
  const [town, city] = [harbor, classic].map((game) => makeSave(played(game, { upTo: 100 })));
  const [empty = 0, ...rates] = await ratesOf([
    { url: `${server.url}/api/ping` },
    uploading(server, [town ?? ""], ids),
    uploading(server, [city ?? ""]),
    reading(server, ids),
  ]);
  const works = [
    ["uploading a 100-turn game of harbor", 0.2],
    ["uploading a 100-turn game of classic", 0.2],
    ["reading a save", 0.5],
  ] as const;
  return works.map(([work, least], i) => {
    const rate = rates[i] ?? 0;
    return {
      work,
      value: rate / empty,
      unit: "x an empty route",
      least,
      basis: `${Math.round(rate)} over ${Math.round(empty)} a second`,
    };
  });
}

async function againstFewSaves(few: Server, many: Server): Promise<Figure[]> {
  // All are listed, and one in five is on the leaderboard that is read.
  const bodies = [
    makeSave(wonClassic()),
    ...[classic, harbor, classic, classic].map((game) => makeSave(played(game, { upTo: 5 }))),
  ];
  const fewIds: string[] = [];
  const manyIds: string[] = [];
  await rateOf({ ...uploading(few, bodies, fewIds), amount: FEW });
  await rateOf({ ...uploading(many, bodies, manyIds), amount: MANY });
  const both = (path: string): Load[] => [few, many].map(({ url }) => ({ url: url + path }));
  const figures: Figure[] = [];
  for (const [work, loads] of [
    ["reading", [reading(few, fewIds), reading(many, manyIds)]],
    ["the gallery", both("/api/saves?game=harbor")],
    ["a leaderboard", both("/api/leaderboard?game=classic")],
  ] as const) {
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

export async function sharing(database: "embedded" | "PostgreSQL"): Promise<Figure[]> {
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
    return [
      ...(await againstEmptyRoute(await serve())),
      ...(await againstFewSaves(await serve(), await serve())),
    ];
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    cluster?.remove();
  }
}
