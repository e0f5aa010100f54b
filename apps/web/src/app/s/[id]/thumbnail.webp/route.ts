import { picture } from "../../../../api/saves.ts";

export const GET = picture("thumbnail", "image/webp");
