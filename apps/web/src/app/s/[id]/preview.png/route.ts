import { picture } from "../../../../api/saves.ts";

export const GET = picture("preview", "image/png");
