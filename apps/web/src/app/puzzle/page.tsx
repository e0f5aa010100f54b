export { PuzzleScreen as default } from "../../puzzle/PuzzleScreen.tsx";

export const metadata = { title: "Puzzle" };
