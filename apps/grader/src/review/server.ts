// Serves the class's page on loopback. It holds every student's marks and can run commands, so it answers only a
// request that has its secret, is addressed to it by its own name, and comes from no other site.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { validate } from "@simplecity/common/json";
import { orRefuse } from "@simplecity/common/node/command";
import { BadInput, causeOf, codeOf } from "@simplecity/common/node/errors";
import { MEGABYTE } from "@simplecity/common/numbers";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import * as z from "zod/mini";
import { COLUMNS } from "../marks/columns.ts";
import { reviewPage } from "../reports/class-page.ts";
import type { ErrorResponse } from "./contract.ts";
import type { ReviewSession } from "./session.ts";

const HOST = "127.0.0.1";
/** Any port, since a tunnel may put the page on another. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

const texts = z.array(z.string());
const changeSchema = z.strictObject({
  seen: z.int(),
  students: z.optional(texts),
  group: z.optional(z.string()),
  about: z.optional(z.object({ work: z.string(), scheme: z.string() })),
  reasons: z.optional(texts),
  cells: z.array(z.object({ column: z.enum(COLUMNS), text: z.string() })).check(z.maxLength(200)),
  undo: z.array(z.int()).check(z.maxLength(200)),
});
const typingSchema = z.strictObject({
  submission: z.string(),
  lines: z.array(z.string().check(z.maxLength(1000))).check(z.maxLength(200)),
});

function refuse(context: Context, status: 400 | 403 | 404 | 413 | 500, error: string): Response {
  return context.json({ error } satisfies ErrorResponse, status);
}

async function bodyOf<Value>(context: Context, schema: z.ZodMiniType<Value>): Promise<Value> {
  const json = await context.req.json().catch(() => undefined);
  return orRefuse(validate(schema, json), "The request cannot be read");
}

function isSecret(given: string, secret: string): boolean {
  return (
    Buffer.byteLength(given) === secret.length && timingSafeEqual(Buffer.from(given), Buffer.from(secret))
  );
}

function appFor(session: ReviewSession, secret: string): Hono {
  const app = new Hono();
  app.use(secureHeaders({ xFrameOptions: "DENY", strictTransportSecurity: false }), async (context, next) => {
    const { host = "", origin } = context.req.header();
    context.header("Cache-Control", "no-store");
    if (!OWN_HOST.test(host) || (origin !== undefined && origin !== `http://${host}`))
      return refuse(context, 403, "This server answers only its own page.");
    if (!isSecret(context.req.path.split("/")[1] ?? "", secret))
      return refuse(
        context,
        403,
        "Open the address that review printed. It has a new one each time that it starts.",
      );
    return next();
  });
  app.use(bodyLimit({ maxSize: MEGABYTE, onError: (context) => refuse(context, 413, "That is over 1 MB.") }));
  app.get("/:secret", (context) => context.redirect(`/${secret}/`));
  app.get("/:secret/", (context) => context.html(reviewPage()));
  app.get("/:secret/class", (context) => context.json(session.update(context.req.query("version"))));
  app.get("/:secret/work/:id", (context) => {
    const work = session.work(context.req.param("id"));
    return work ? context.json(work) : refuse(context, 404, "The class has no such submission now.");
  });
  app.get("/:secret/feedback/:key", (context) => {
    const page = session.feedback(context.req.param("key"));
    return page ? context.html(page) : refuse(context, 404, "The class has no such student.");
  });
  app.post("/:secret/change", async (context) => {
    await session.change(await bodyOf(context, changeSchema));
    return context.json(session.update(context.req.query("version")));
  });
  app.post("/:secret/type", async (context) =>
    context.json(await session.reruns.type(await bodyOf(context, typingSchema))),
  );
  app.notFound((context) => refuse(context, 404, "There is no such page."));
  app.onError((error, context) =>
    error instanceof BadInput
      ? refuse(context, 400, error.message)
      : refuse(context, 500, `The grader failed: ${causeOf(error)}.`),
  );
  return app;
}

/** Returns the page's address. Port 0 takes any that is free. */
export async function serve(session: ReviewSession, port: number): Promise<string> {
  const secret = randomBytes(24).toString("hex");
  const server = createServer(getRequestListener(appFor(session, secret).fetch)).listen(port, HOST);
  await once(server, "listening").catch((error) => {
    const cause = codeOf(error) === "EADDRINUSE" ? "another program is using it" : causeOf(error);
    throw new BadInput(`Could not listen on port ${port}: ${cause}. Choose another --port, or leave it out.`);
  });
  return `http://${HOST}:${(server.address() as AddressInfo).port}/${secret}/`;
}
