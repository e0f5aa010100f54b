// Says that the process is alive, whatever its database is doing.
import { json, route } from "../../../api/answers.ts";

export const GET = route(async () => json({}));
