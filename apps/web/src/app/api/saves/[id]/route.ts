export { download as GET, remove as DELETE } from "../../../../api/saves.ts";
