import { answerTo, route } from "../../../api/answers.ts";
import { galleryFor } from "../../../api/lists.ts";
import { originIn } from "../../../api/service.ts";

export { upload as POST } from "../../../api/upload.ts";
export const GET = route(async ({ url, headers }) =>
  answerTo(await galleryFor(new URL(url).searchParams, originIn(headers))),
);
