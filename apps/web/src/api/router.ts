// Every route. What is not here is a page, and is left to Next.
import { fail, ok, type Result } from "@simplecity/common/result";
import { rankedSeed } from "@simplecity/engine";
import { Hono } from "hono";
import { RANKED_GAMES } from "../share/wording.ts";
import { DatabaseFault } from "../store/connection.ts";
import { answerTo, answerToError, json, refusal, UNAVAILABLE } from "./answers.ts";
import { entryOf, galleryFor, leaderboardFor } from "./lists.ts";
import { handIn, puzzlePicture, spread } from "./puzzles.ts";
import { cityPicture, download, findCity, remove } from "./saves.ts";
import { type Call, type Env, originIn, queryIn, type Service, type SharedCity } from "./service.ts";
import { settle, upload } from "./upload.ts";

/** Has Next answer. A page that shows what is stored is handed it, and so never reaches the database. */
export type RenderPage = (call: Call, data?: Result<unknown>, status?: number) => Promise<Response>;

function wrongMethod(methods: readonly string[]): Response {
  const allowed = methods.flatMap((method) => (method === "GET" ? ["GET", "HEAD"] : method)).join(", ");
  return json({ error: `This address takes only ${allowed}.` }, 405, { Allow: allowed });
}

async function health({ store }: Service): Promise<Response> {
  try {
    await store.connection.checkWriting();
    return json({ ok: true });
  } catch (error) {
    if (error instanceof DatabaseFault && error.fault === "full")
      return refusal(503, "The database's disk is full, so nothing can be stored.", 5);
    throw error;
  }
}

export function router(service: Service, render: RenderPage): Hono<Env> {
  const { store } = service;
  const pageWith = (read: (call: Call) => Promise<Result<unknown>>) => (call: Call) =>
    read(call).then(
      (data) => render(call, data),
      (error) =>
        error instanceof DatabaseFault
          ? render(call, fail(`${UNAVAILABLE} The games still play.`), 503)
          : Promise.reject(error),
    );

  const app = new Hono<Env>()
    .get("/api/ping", () => json({}))
    .get("/api/health", () => health(service))
    .get("/api/saves", async (call) => answerTo(await galleryFor(store, queryIn(call), originIn(call))))
    .post("/api/saves", (call) => upload(service, call))
    .get("/api/saves/:id", ({ req }) => download(store, req.param("id")))
    .delete("/api/saves/:id", ({ req }) => remove(service, req.param("id"), req.header("Authorization")))
    .post("/api/settle", (call) => settle(service, call))
    .get("/api/leaderboard", async (call) =>
      answerTo(await leaderboardFor(store, queryIn(call), originIn(call))),
    )
    .get("/api/puzzles/:date/results", ({ req }) => spread(service, req.param("date")))
    .post("/api/puzzles/:date/results", (call) => handIn(service, call, call.req.param("date")))
    .get("/p/:code/preview.png", ({ req }) => puzzlePicture(service, req.param("code")))
    .get("/favicon.ico", (call) => call.redirect("/icon.svg"))
    .get("/s/:id/preview.png", ({ req }) => cityPicture(service, req.param("id"), "preview"))
    .get("/s/:id/thumbnail.webp", ({ req }) => cityPicture(service, req.param("id"), "thumbnail"))
    .get(
      "/gallery",
      pageWith((call) => galleryFor(store, queryIn(call), originIn(call))),
    )
    .get(
      "/leaderboard",
      pageWith((call) => {
        const query = queryIn(call);
        if (!query.get("game"))
          query.set("game", (RANKED_GAMES.find(rankedSeed) ?? RANKED_GAMES[0])?.id ?? "");
        return leaderboardFor(store, query, originIn(call));
      }),
    )
    .get(
      "/s/:id",
      pageWith(async (call): Promise<Result<SharedCity | undefined>> => {
        const row = await findCity(store, call.req.param("id") ?? "");
        return ok(row && { entry: entryOf(row, originIn(call)), isListed: row.listed === 1 });
      }),
    );

  return app.onError(answerToError).notFound((call) => {
    const { method, path } = call.req;
    const allowed = [...new Set(app.routes.map((route) => route.method))].filter(
      (each) => app.router.match(each, path)[0].length > 0,
    );
    if (allowed.length > 0) return wrongMethod(allowed);
    // Next redirects an address that ends in a slash.
    const isApi = path.startsWith("/api/");
    const methods = isApi ? ["GET", "POST", "DELETE"] : ["GET"];
    if (method !== "HEAD" && !methods.includes(method)) return wrongMethod(methods);
    return isApi && !path.endsWith("/") ? refusal(404, "There is no such route.") : render(call);
  });
}
