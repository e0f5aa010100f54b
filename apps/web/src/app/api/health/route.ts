import { json, route } from "../../../api/answers.ts";
import { service } from "../../../api/service.ts";

export const GET = route(async () => {
  await service().store.check();
  return json({ ok: true });
});
