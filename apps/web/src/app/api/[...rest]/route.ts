import { refusal, route } from "../../../api/answers.ts";

export const GET = route(async () => refusal(404, "There is no such route."));
export { GET as DELETE, GET as POST };
