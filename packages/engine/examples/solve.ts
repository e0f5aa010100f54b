import { parseBoard, solve } from "@simplecity/engine/puzzles";

const file = '{ "game": "classic", "rows": ["E.XS", ".E..", ".XE.", "XX.."], "hand": "CCE" }';
const board = parseBoard(new TextEncoder().encode(file), "board.json");
const solved = board.ok ? solve(board.value) : board;
console.log(solved.ok ? solved.value.best : solved.error); // prints 1000
