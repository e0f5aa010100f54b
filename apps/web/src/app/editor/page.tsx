export { Editor as default } from "../../editor/Editor.tsx";

export const metadata = { title: "Board editor" };
