import { answerTo, route } from "../../../api/answers.ts";
import { leaderboardFor } from "../../../api/lists.ts";
import { originIn } from "../../../api/service.ts";

export const GET = route(async ({ url, headers }) =>
  answerTo(await leaderboardFor(new URL(url).searchParams, originIn(headers))),
);
