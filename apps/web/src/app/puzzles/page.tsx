export { PuzzleList as default } from "../../puzzle/PuzzleList.tsx";

export const metadata = { title: "Puzzles" };
