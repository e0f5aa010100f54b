// The panel beside the map during a round: the score, the cards, the packs, the hand and the inspector.
import { grouped, signed } from "@simplecity/common/numbers";
import type { Line, Piece, Size } from "@simplecity/engine";
import type { BuildMoment, Card, RoundScreen, RoundView } from "@simplecity/engine/islands";
import {
  BOLD,
  DIM,
  firstThatFits,
  flowed,
  heading,
  justified,
  type Row,
  type Span,
  span,
  wrapped,
} from "../draw/spans.ts";
import { fillStyle, KEY_STYLE, LINE_STYLES, SELECTED_STYLE, textStyle } from "../draw/theme.ts";
import { FAVORED_MARK, offerMark } from "./favor-marks.ts";
import { scoreRow } from "./status-rows.ts";

/** The inspector keeps these rows even when it needs fewer, so that the rest of the panel holds still. */
const INSPECTOR_ROWS = 5;
/** Before the first pick there is no zone to inspect, and the game's summary needs the room. */
const OPENING_INSPECTOR_ROWS = 2;

/** How much the panel spells out. Each level leaves out more than the one before it. */
const DETAIL_LEVELS = [
  { gaps: true, advice: true, pieceTexts: "all", heldTexts: true },
  { gaps: false, advice: true, pieceTexts: "all", heldTexts: true },
  { gaps: false, advice: false, pieceTexts: "all", heldTexts: true },
  { gaps: false, advice: false, pieceTexts: "one", heldTexts: true },
  { gaps: false, advice: false, pieceTexts: "none", heldTexts: true },
  { gaps: false, advice: false, pieceTexts: "one", heldTexts: false },
  { gaps: false, advice: false, pieceTexts: "none", heldTexts: false },
] as const;
type Detail = (typeof DETAIL_LEVELS)[number];

const tagged = (rows: readonly Row[], tags: Pick<Span, "key" | "cardId">): Row[] =>
  rows.map((row) => row.map((part) => ({ ...part, ...tags })));
const indented = (text: string, width: number, indent: number): Row[] =>
  wrapped([span(text)], width - indent).map((row) => [span(" ".repeat(indent)), ...row]);
const pieceSpan = ({ glyph, tone }: Piece): Span => span(glyph.charAt(0), fillStyle(tone, 1));
const cardName = ({ name, tone }: Card): Span => span(name, textStyle(tone, true));

function cardsHeading({ cardName }: RoundView, note: string, width: number): Row {
  return heading(
    [span(`${cardName.charAt(0).toUpperCase()}${cardName.slice(1)}s`, BOLD), span(note, DIM)],
    width,
  );
}

function heldRows(cards: readonly Card[], width: number, hasTexts: boolean): Row[] {
  if (hasTexts)
    return cards.flatMap((card) =>
      tagged(wrapped([cardName(card), span(card.text)], width, 2), { cardId: card.id }),
    );
  const names = cards.flatMap((card) =>
    tagged([[cardName(card), span(card.factor ? ` ×${card.factor}` : "")]], { cardId: card.id }),
  );
  return flowed(names, width, "  ");
}

/** The cards that a game holds, under their heading. */
export function heldSection(view: RoundView, cards: readonly Card[], width: number): Row[] {
  return cards.length > 0 ? [cardsHeading(view, "", width), ...heldRows(cards, width, true)] : [];
}

function cardRows(screen: RoundScreen, width: number, { heldTexts }: Detail): Row[] {
  const { held, cards } = screen;
  if (held.length + cards.length === 0) return [];
  const picked = cards.find(({ isPicked }) => isPicked);
  const isMarking = [...held, ...(picked ? [picked] : [])].some(({ factor }) => factor);
  const top = [
    cardsHeading(screen, isMarking ? ` (${FAVORED_MARK} marks their cells)` : "", width),
    ...heldRows(held, width, heldTexts),
  ];
  if (!picked) {
    const offers = cards.flatMap((card) => {
      const gain = span(
        card.gain === 0 ? "" : `${signed(card.gain)} now`,
        textStyle(card.gain > 0 ? "good" : "bad"),
      );
      const title = justified(
        [
          span(`${card.key} `, KEY_STYLE),
          cardName(card),
          span(` ${offerMark(screen, card)}`, textStyle("leisure")),
        ],
        [gain],
        width,
      );
      return tagged([title, ...indented(card.text, width, 2)], { key: card.key, cardId: card.id });
    });
    return [...top, ...offers];
  }
  const others = cards
    .filter((card) => card !== picked)
    .flatMap(({ key, id, name }) =>
      tagged([[span(key, KEY_STYLE), span(` ${name}`, DIM)]], { key, cardId: id }),
    );
  return [...top, ...heldRows([picked], width, true), ...flowed([[span("or", DIM)], ...others], width, "  ")];
}

function packRows({ packs, stage }: RoundScreen, width: number): Row[] {
  const [first] = packs;
  if (first && packs.length === 1) {
    const pieces = [...first.pieces.map(pieceSpan), span(` ${first.text}`)];
    return [heading([span("Your pack", BOLD)], width), ...(stage === "card" ? [pieces] : [])];
  }
  if (stage === "pack") {
    const offers = packs.flatMap(({ key, pieces, text }) =>
      tagged(
        [justified([span(`${key} `, KEY_STYLE), ...pieces.map(pieceSpan), span(` ${text}`)], [], width)],
        { key },
      ),
    );
    return [heading([span("Packs", BOLD)], width), ...offers];
  }
  const offers = packs.flatMap(({ key, pieces, isPicked }) => {
    const row = [
      span(isPicked ? "[" : " "),
      span(`${key} `, KEY_STYLE),
      ...pieces.map(pieceSpan),
      span(isPicked ? "]" : " "),
    ];
    return tagged([row], { key }).flat();
  });
  return [heading([span("Packs ", BOLD), ...offers], width)];
}

function handRows({ hand, tool }: RoundScreen, width: number, { pieceTexts }: Detail): Row[] {
  return hand.flatMap(({ id, key, piece, left, worth, about }) => {
    const isHeld = id === tool;
    const style = isHeld ? SELECTED_STYLE : left === 0 ? DIM : undefined;
    const name = span(` ${piece.name}, ${left} left `, style);
    const title = justified(
      [span(`${isHeld ? "›" : " "}${key} `, KEY_STYLE), pieceSpan(piece), name],
      [span(worth)],
      width,
    );
    const hasText = pieceTexts === "all" || (pieceTexts === "one" && isHeld);
    const text = hasText
      ? indented(about, width, 3).map((row) => row.map((part) => ({ ...part, style: DIM })))
      : [];
    return tagged([title, ...text], { key });
  });
}

export function inspectorRows([title, ...lines]: readonly Line[], width: number): Row[] {
  if (!title) return [];
  return [
    heading([span(title.text, BOLD)], width),
    ...lines.flatMap(({ text, style }) =>
      wrapped([span(text, style && style !== "formula" ? LINE_STYLES[style] : undefined)], width),
    ),
  ];
}

/** `inspection` is the screen's own, or a card's text while the pointer is on that card. */
export function roundPanel(screen: RoundScreen, inspection: readonly Line[], { width, height }: Size): Row[] {
  const { advice } = screen;
  const inspector = inspectorRows(inspection, width);
  const isOpening = screen.round === 1 && screen.stage === "card";
  const room = height - Math.max(isOpening ? OPENING_INSPECTOR_ROWS : INSPECTOR_ROWS, inspector.length);
  const layouts = DETAIL_LEVELS.map((detail) => (): Row[] => {
    const sections = [
      [scoreRow(screen, width)],
      isOpening && detail.advice ? wrapped([span(screen.game.summary)], width) : [],
      cardRows(screen, width, detail),
      [...packRows(screen, width), ...(screen.stage === "card" ? [] : handRows(screen, width, detail))],
      advice && detail.advice ? wrapped([span(advice, textStyle("warning"))], width) : [],
    ];
    return sections.flatMap((rows) => (detail.gaps && rows.length > 0 ? [...rows, []] : rows));
  });
  const rows = firstThatFits(layouts, room);
  return [...rows, ...Array.from({ length: room - rows.length }, () => []), ...inspector];
}

/** The count so far: what the zones are worth alone, and what each card adds. */
export function buildPanel(view: RoundView, { passes, total, phase }: BuildMoment, width: number): Row[] {
  const lines = passes.flatMap((pass, i): Row[] => {
    const added = Math.min(pass.total, total) - (pass.total - pass.added);
    const isCurrent = phase === "counting" && i === passes.length - 1;
    const label = span(pass.label, pass.card ? textStyle(pass.card.tone, true) : BOLD);
    const row = justified(
      [span(isCurrent ? "› " : "  ", KEY_STYLE), label],
      [span(`+${grouped(added)}`, BOLD)],
      width,
    );
    return [row, ...(pass.card ? indented(pass.card.text, width, 2) : [])];
  });
  const isPassed = view.score >= view.target;
  const verdict = span(` Round ${view.round} ${isPassed ? "passed" : "missed"}: ${view.gapText} `, {
    ...textStyle(isPassed ? "good" : "bad", true),
    inverse: true,
  });
  return [scoreRow(view, width, total), [], ...lines, [], phase === "done" ? [span("  "), verdict] : []];
}
