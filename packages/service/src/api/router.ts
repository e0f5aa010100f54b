// The service's routes. Any other address is a page, which the site renders.
import { fail, ok } from "@simplecity/common/result";
import { idAtStart } from "@simplecity/sharing/contract";
import { RANKED_GAMES } from "@simplecity/sharing/wording";
import { Hono } from "hono";
import { methodNotAllowed } from "hono/method-not-allowed";
import type { PageData } from "../site.ts";
import { DatabaseFault } from "../store/connection.ts";
import { answerTo, answerToError, json, refusal, UNAVAILABLE } from "./answers.ts";
import { entryOf, galleryFor, leaderboardFor } from "./lists.ts";
import { dailyResults, handIn, puzzlePicture } from "./puzzles.ts";
import { cityPicture, download, findCity, remove } from "./saves.ts";
import { type Env, queryIn, type RouteContext, type Service } from "./service.ts";
import { settle, upload } from "./upload.ts";

/** Asks the site to render the requested page with this data. */
export type ShowPage = (call: RouteContext, data?: Partial<PageData>, status?: number) => Promise<Response>;

const PAGE_METHODS = ["GET", "HEAD"];

function wrongMethod(methods: readonly string[]): Response {
  const allowed = methods.join(", ");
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

export function router(service: Service, render: ShowPage): Hono<Env> {
  const { store } = service;
  const pageWith =
    <Name extends keyof PageData>(name: Name, read: (call: RouteContext) => Promise<PageData[Name]>) =>
    (call: RouteContext) =>
      read(call).then(
        (data) => render(call, { [name]: data }),
        (error) =>
          error instanceof DatabaseFault
            ? render(call, { [name]: fail(`${UNAVAILABLE} The games still play.`) }, 503)
            : Promise.reject(error),
      );

  const app = new Hono<Env>();
  app
    .use(methodNotAllowed({ app, onMethodNotAllowed: (_, methods) => wrongMethod(methods) }))
    .get("/api/ping", (call) => json({ url: call.env.origin }))
    .get("/api/health", () => health(service))
    .get("/api/saves", async (call) => answerTo(await galleryFor(store, queryIn(call), call.env.origin)))
    .post("/api/saves", (call) => upload(service, call))
    .get("/api/saves/:id", ({ req }) => download(store, req.param("id")))
    .delete("/api/saves/:id", ({ req }) => remove(service, req.param("id"), req.header("Authorization")))
    .post("/api/settle", (call) => settle(service, call))
    .get("/api/leaderboard", async (call) =>
      answerTo(await leaderboardFor(store, queryIn(call), call.env.origin)),
    )
    .get("/api/puzzles/:date/results", ({ req }) => dailyResults(service, req.param("date")))
    .post("/api/puzzles/:date/results", (call) => handIn(service, call, call.req.param("date")))
    .get("/p/:code/preview.png", ({ req }) => puzzlePicture(service, req.param("code")))
    .get("/favicon.ico", (call) => call.redirect("/icon.svg"))
    .get("/s/:id/preview.png", ({ req }) => cityPicture(service, req.param("id"), "preview"))
    .get("/s/:id/thumbnail.webp", ({ req }) => cityPicture(service, req.param("id"), "thumbnail"))
    .get(
      "/gallery",
      pageWith("gallery", (call) => galleryFor(store, queryIn(call), call.env.origin)),
    )
    .get(
      "/leaderboard",
      pageWith("leaderboard", (call) => {
        const query = queryIn(call);
        if (!query.get("game")) query.set("game", RANKED_GAMES[0]?.id ?? "");
        return leaderboardFor(store, query, call.env.origin);
      }),
    )
    .get(
      "/s/:id",
      pageWith("city", async (call) => {
        const row = await findCity(store, idAtStart(call.req.param("id") ?? ""));
        return ok(row && { entry: entryOf(row, call.env.origin), isListed: row.listed === 1 });
      }),
    );

  return app.onError(answerToError).notFound((call) => {
    const { method, path } = call.req;
    // The site redirects an address that ends in a slash.
    if (path.startsWith("/api/"))
      return path.endsWith("/") ? render(call) : refusal(404, "There is no such route.");
    return PAGE_METHODS.includes(method) ? render(call) : wrongMethod(PAGE_METHODS);
  });
}
