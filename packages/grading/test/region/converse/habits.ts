// Ways in which region programs ask for their input, each with the parts of the input rule that it breaks.
import { decodeUtf8 } from "@simplecity/common/encoding";
import { type Main, ONE, OWN, report, TWO, withCorners, withPause } from "./programs.ts";

/** `labels` are for loading, running, pollution, totals, an area and leaving, and `order` is that of the menu. */
function withMenu(keys: string[], labels: string[], prompt: string, order = [0, 1, 2, 3, 4, 5]): Main {
  return (kit) => {
    const ready = (action: () => void) => () => (kit.town ? action() : kit.say("?"));
    const actions = [
      () => kit.load(kit.word("...? ")),
      ready(() => kit.simulate()),
      ready(() => kit.pollution()),
      ready(() => kit.totals()),
      ready(() => kit.area()),
      () => true,
    ];
    const text = order.map((choice, i) => `${keys[i]}) ${labels[choice]}\n`).join("") + prompt;
    kit.menu(text, Object.fromEntries(order.map((choice, i) => [keys[i], actions[choice]])));
  };
}

const DIGITS = [..."123456"];
const FRENCH = ["Charger", "Lancer", "Pollution", "Totaux", "Secteur", "Sortir"];

export const HABITS: [name: string, main: Main, parts: string[]][] = [
  [
    "takes a number a line with no prompt",
    withCorners((kit) => [0, 1, 2, 3].flatMap(() => kit.numbers("", ONE))),
    [],
  ],
  [
    "takes a pair a line",
    withCorners((kit) => [1, 2].flatMap((n) => kit.numbers(`Esquina ${n}: `, TWO))),
    [],
  ],
  [
    "takes all four on a line",
    withCorners((kit) => kit.numbers("请输入两个角：", /^(\S+) (\S+) (\S+) (\S+)$/)),
    [],
  ],
  [
    "has a word that looks like an axis",
    withCorners((kit) => [1, 2].flatMap((n) => kit.numbers(`Columna y fila de la esquina ${n}: `, TWO))),
    [],
  ],
  [
    "checks each number as it comes",
    withCorners((kit) =>
      [0, 1, 2, 3].map(() => {
        let value = Number(kit.word("> "));
        while (!kit.isInside(value)) value = Number(kit.word("Encore : "));
        return value;
      }),
    ),
    [],
  ],
  [
    "needs commas",
    withCorners((kit) => [1, 2].flatMap(() => kit.numbers("Coin : ", /^(\S+),(\S+)$/))),
    ["the corners"],
  ],
  [
    "shows its own way to write them",
    withCorners((kit) => kit.numbers("Ecken, etwa 1;2;3;4: ", /^(\S+);(\S+);(\S+);(\S+)$/)),
    ["the corners"],
  ],
  [
    "takes the row first, in words that are not known",
    withCorners((kit) =>
      [1, 2].flatMap(() => [Number(kit.word("Zeile: ")), Number(kit.word("Spalte: "))].reverse()),
    ),
    ["the corners"],
  ],
  [
    "counts from 1",
    withCorners((kit) => [..."xyxy"].map((axis) => Number(kit.word(`${axis} (1-${kit.town.width}): `)) - 1)),
    ["the corners"],
  ],
  [
    "asks for all four corners",
    withCorners((kit) => {
      const names = ["top-left", "top-right", "bottom-left", "bottom-right"];
      const all = names.flatMap((name) => kit.numbers(`The ${name} corner (x y): `, TWO));
      return [all[4], all[3], all[2], all[7]] as number[];
    }),
    ["the corners"],
  ],
  ["pauses at each step", withPause((kit) => kit.line("Press Enter to continue...")), [OWN]],
  ["pauses in another language", withPause((kit) => kit.line("Pulse Intro para seguir")), [OWN]],
  ["pauses at the prompt that takes its corners", withPause((kit) => kit.line("> "), "> "), [OWN]],
  ["needs two line feeds at a pause", withPause((kit) => [kit.line("Press Enter"), kit.line("")]), [OWN]],
  ["needs a word at a pause", withPause((kit) => kit.word("Press any key")), [OWN]],
  ["asks whether to go on", withPause((kit) => kit.word("Weiter? (j/n) ") === "j" || kit.fail()), [OWN]],
  ["asks whether to stop", withPause((kit) => kit.word("Arrêter ? (o/n) ") === "n" || kit.fail()), [OWN]],
  [
    "pauses before the file and before the corners",
    (kit) => {
      kit.line("Bienvenue, appuyez sur Entrée");
      kit.load(kit.line("Quel nom ? "));
      kit.simulate();
      kit.line("Appuyez pour la suite");
      kit.pollution();
      kit.totals();
      kit.area(() => [1, 2].flatMap((n) => kit.numbers(`Coin ${n} : `, TWO)));
    },
    [OWN],
  ],
  [
    "waits before it ends",
    (kit) => {
      report(kit);
      kit.area();
      kit.line("Pulse una tecla para salir");
    },
    [],
  ],
  [
    "offers each part of its output, and extras",
    (kit) => {
      kit.load(kit.line("Archivo: "));
      if (kit.word("Add a random disaster? (y/n) ") === "y") kit.fail();
      kit.simulate();
      if (kit.word("¿Ver la contaminación? (s/n) ") === "s") kit.pollution();
      kit.totals();
      while (kit.word("¿Mirar una parte? (s/n) ") === "s") kit.area();
    },
    [OWN],
  ],
  [
    "asks for its settings in another language",
    (kit) => {
      const layout = kit.file(kit.line("Plano de la ciudad: "));
      kit.word("Cada cuántos pasos: ");
      kit.open(layout, Number(kit.word("Cuántos pasos: ")));
      kit.report();
      kit.area();
    },
    ["the file's name"],
  ],
  [
    "has a menu with letters",
    withMenu(
      [..."lrptaq"],
      ["Load a file", "Run", "Show pollution", "Show totals", "Analyze an area", "Quit"],
      "> ",
    ),
    [OWN],
  ],
  ["has a menu in another language", withMenu(DIGITS, FRENCH, "Votre choix : "), [OWN]],
  ["has such a menu in no helpful order", withMenu(DIGITS, FRENCH, "> ", [5, 4, 2, 1, 3, 0]), [OWN]],
  [
    "has a menu in Chinese",
    withMenu(DIGITS, ["读取文件", "开始模拟", "污染", "总数", "区域", "退出"], "请选择："),
    [OWN],
  ],
  [
    "has a menu within a menu",
    (kit) => {
      kit.load(kit.line("File: "));
      const results = { 1: () => kit.pollution(), 2: () => kit.totals(), 3: () => kit.area() };
      kit.menu("1. Run\n2. Show results\n3. Show happiness\n4. Exit\nChoice: ", {
        1: () => kit.simulate(),
        2: () =>
          results[Number(kit.word("1. Show pollution\n2. Show totals\n3. Zoom in\nChoice: ")) as 1]?.(),
        3: () => kit.fail(),
        4: () => true,
      });
    },
    [OWN],
  ],
  [
    "has a menu at each step, and none at the end",
    (kit) => {
      kit.load(kit.line("File: "));
      kit.map("Initial state");
      kit.menu("[N] Next step\n[P] Show pollution\n[Z] Zoom in\n[X] Exit\nChoice: ", {
        N: () => !kit.step(),
        P: () => kit.steps === kit.limit && kit.pollution(),
        Z: () => (kit.steps === kit.limit ? kit.area() : kit.say("Not yet.")),
        X: () => true,
      });
    },
    [OWN],
  ],
  [
    "takes words as commands, and lists them once",
    (kit) => {
      kit.load(kit.line("File: "));
      kit.say("go - Start the simulation", "smog - Print pollution", "part - Sum up an area", "bye - Quit");
      kit.menu("> ", {
        go: () => kit.simulate(),
        smog: () => kit.pollution(),
        part: () => kit.area(),
        bye: () => true,
      });
    },
    [OWN],
  ],
  [
    "starts over unless it is told not to",
    (kit) => {
      do {
        kit.load(kit.word("Datei: "));
        kit.report();
        kit.area();
      } while (kit.word("Noch einmal? (j/n) ") === "j");
    },
    [],
  ],
  [
    "asks whether to try again after bad corners",
    (kit) => {
      report(kit);
      let tries = 0;
      kit.area(() => {
        if (tries++ > 0 && kit.word("Try again? (y/n) ") !== "y") kit.fail();
        return [1, 2, 3, 4].map(() => Number(kit.word("Coordinate: ")));
      });
    },
    [],
  ],
  [
    "takes 1 for yes in another language",
    (kit) => {
      report(kit);
      if (kit.word("Zona? 1 = sí, 0 = no: ") === "1") kit.area();
    },
    [OWN],
  ],
  [
    "asks for the corners before it prints",
    (kit) => {
      kit.load(kit.line("File: "));
      const corners = ["x1: ", "y1: ", "x2: ", "y2: "].map((each) => Number(kit.word(each)));
      kit.report();
      kit.area(() => (corners.length > 0 ? corners.splice(0) : [1, 2, 3, 4].map(() => Number(kit.word("")))));
    },
    [],
  ],
  [
    "waits in silence for a line feed after the file's name",
    (kit) => {
      kit.load(kit.line("File: "));
      kit.line("");
      kit.report(() => kit.line("Press Enter"));
      kit.area();
    },
    [OWN],
  ],
  [
    "reads all of its input first",
    (kit) => {
      kit.io.write("Configuration file: ");
      // With a conversation, the end of its input never comes.
      while (kit.request.answer) kit.line("");
      const [name = "", ...numbers] = decodeUtf8(kit.request.stdin).split("\n");
      kit.load(name);
      kit.report();
      kit.area(() => numbers.splice(0, 4).map(Number));
    },
    [],
  ],
];
