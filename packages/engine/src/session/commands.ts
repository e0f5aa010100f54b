// Every command's name and key, so that they are the same in every front end.
import type { Game } from "../core/game.ts";

export const COMMANDS = {
  confirm: {
    name: "Use tool",
    key: "Enter",
    about: "Use the tool here. A line, area or move takes one press at each end.",
  },
  cancel: { name: "Cancel", key: "Escape", about: "Drop what is being drawn, or put the tool away." },
  turn: { name: "Next turn", key: "n", about: "Play one turn." },
  run: { name: "Run", key: "p", about: "Play turns until you pause." },
  speed: { name: "Speed", key: ">", about: "Change how fast it runs." },
  skip: { name: "Skip ahead", key: "f", about: "Play turns until you can afford what you hold." },
  undo: { name: "Undo", key: "u", about: "Take back the last move or turn." },
  redo: { name: "Redo", key: "U", about: "Make it again." },
  shortcut: { name: "Act", key: "r", about: "Do what a double-click does here, such as rotating a road." },
  hint: { name: "Show me", key: "g", about: "Set the hint's move up, ready to be made." },
  overlay: { name: "Overlay", key: "o", about: "Show the next overlay." },
  replay: { name: "Replay", key: "t", about: "Watch the game's history, or go back to the present." },
  back: { name: "Earlier", key: "[", about: "Go one move back in the replay." },
  forward: { name: "Later", key: "]", about: "Go one move on in the replay." },
  resume: {
    name: "Continue from here",
    key: "c",
    about: "Leave the replay and play on from the moment shown.",
  },
} as const;

export type CommandId = keyof typeof COMMANDS;

/** Commands that each front end carries out in its own way. */
export const APP_COMMANDS = {
  save: { name: "Save", key: "s", about: "Save the game, with its history, as a file." },
  saveAs: { name: "Save as", key: "S", about: "Save it under another name." },
  export: { name: "Export", key: "e", about: "Write the city as the course's file." },
  share: { name: "Share", key: "w", about: "Get a link to this city and its replay." },
  zoom: { name: "Zoom", key: "z", about: "Change the scale of the map." },
  help: { name: "Instructions", key: "?", about: "Show the instructions and the keys." },
  leave: { name: "Cities", key: "q", about: "Go back to your cities. This one is kept." },
} as const;

export type AppCommandId = keyof typeof APP_COMMANDS;

/** The keys that move the cursor. */
export const CURSOR_KEYS: Readonly<Record<string, { x: number; y: number }>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  h: { x: -1, y: 0 },
  j: { x: 0, y: 1 },
  k: { x: 0, y: -1 },
  l: { x: 1, y: 0 },
  H: { x: -8, y: 0 },
  J: { x: 0, y: 8 },
  K: { x: 0, y: -8 },
  L: { x: 8, y: 0 },
};

/** A key as it is printed on a keyboard. */
export function keyLabel(key: string): string {
  return key === "Escape" ? "Esc" : key;
}

/** The front end's commands that mean something in this game. */
export function appCommandsFor(game: Pick<Game, "courseFiles">): (typeof APP_COMMANDS)[AppCommandId][] {
  return Object.values(APP_COMMANDS).filter((command) => command !== APP_COMMANDS.export || game.courseFiles);
}

export function commandForKey<Id extends string>(
  commands: Readonly<Record<Id, { key: string }>>,
  key: string,
): Id | undefined {
  return (Object.keys(commands) as Id[]).find((id) => commands[id].key === key);
}
