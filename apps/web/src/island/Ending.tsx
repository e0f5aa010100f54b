// The end of a game: how it went, what to send a friend, and the player's record.
import { counted } from "@simplecity/common/phrases";
import { whyUnranked } from "@simplecity/engine";
import {
  comparisons,
  type Ending as EndingView,
  ISLAND_GAME,
  type IslandAttempt,
  outcomeText,
  resultText,
} from "@simplecity/engine/islands";
import { ListOrdered, Medal, Send, Share2, Sun, Trophy } from "lucide-react";
import Link from "next/link";
import { type ReactElement, useMemo } from "react";
import { today } from "../puzzle/use-today.ts";
import { CopyButton } from "../share/CopyButton.tsx";
import { HAS_SERVICE } from "../site.ts";
import { islands } from "../storage/islands.ts";
import { useSite } from "../ui/use-site.ts";
import { CardPicture } from "./art/card-pictures.tsx";
import styles from "./Ending.module.css";

function PlayerRecord({ cardName }: { cardName: string }): ReactElement {
  const { streak, best, cards } = useMemo(() => islands.stats(today()), []);
  const won = cards.filter(({ hasWon }) => hasWon).length;
  return (
    <>
      <dl className={styles.figures}>
        <div>
          <dt>Streak</dt>
          <dd>{counted(streak, "day")}</dd>
        </div>
        <div>
          <dt>Your best</dt>
          <dd>{best ? outcomeText(best) : "None yet"}</dd>
        </div>
      </dl>
      <h3 className="about">
        You have won with {won} of the {counted(cards.length, cardName)} so far
      </h3>
      <ul className={styles.collection}>
        {cards.map(({ id, name, hasWon }) => (
          <li key={id} data-won={hasWon} title={name}>
            <CardPicture id={id} />
            <span className="unseen">{`${name}: ${hasWon ? "won" : "not yet"}`}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

interface EndingProps {
  attempt: IslandAttempt;
  ending: EndingView;
  cardName: string;
  onAgain(): void;
  onOpen(route: string): void;
  onShare(wantsListing: boolean): void;
}

function Leaderboard({
  attempt: { island, controller },
  onShare,
}: Pick<EndingProps, "attempt" | "onShare">): ReactElement {
  const why = whyUnranked(controller.history);
  return (
    <>
      <div className={styles.buttons}>
        {!why && (
          <button type="button" onClick={() => onShare(true)}>
            <Medal /> Hand it in
          </button>
        )}
        <Link
          href={`/leaderboard?game=${ISLAND_GAME.id}&seed=${island.seed}`}
          className="button"
          prefetch={false}
        >
          <ListOrdered /> Leaderboard
        </Link>
      </div>
      {why && <p className="about">This game is not ranked, because {why}.</p>}
    </>
  );
}

export function Ending({ attempt, ending, cardName, onAgain, onOpen, onShare }: EndingProps): ReactElement {
  const { result, island } = attempt;
  const { isWon } = ending.outcome;
  const site = useSite();
  const text = result ? resultText(result, site) : "";
  const isTodayOpen = useMemo(() => island.id !== today() && !islands.of(today())?.first?.outcome, [island]);
  return (
    <div className={styles.ending} data-won={isWon}>
      <h2 tabIndex={-1} data-first>
        {isWon && <Trophy />} {ending.title}
      </h2>
      {ending.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {result && <p className={styles.comparisons}>{comparisons(result).join(" ")}</p>}
      <div className={`${styles.buttons} ${styles.next}`}>
        <button type="button" className={isWon ? "" : "primary"} onClick={onAgain}>
          Same island
        </button>
        <button type="button" onClick={() => onOpen("/island?new")}>
          New island
        </button>
        <CopyButton text={text} label="Copy result" className={isWon ? "primary" : ""} />
      </div>
      <pre>{text}</pre>
      <div className={styles.buttons}>
        {"share" in navigator && (
          // It is refused when the player closes the sheet, and the result can still be copied.
          <button type="button" onClick={() => navigator.share({ text }).catch(() => undefined)}>
            <Send /> Send result
          </button>
        )}
        <button type="button" onClick={() => onShare(false)}>
          <Share2 /> Share city
        </button>
        {isTodayOpen && (
          <button type="button" onClick={() => onOpen("/island")}>
            <Sun /> Today's island
          </button>
        )}
      </div>
      {HAS_SERVICE && island.rules === undefined && <Leaderboard attempt={attempt} onShare={onShare} />}
      <PlayerRecord cardName={cardName} />
    </div>
  );
}
