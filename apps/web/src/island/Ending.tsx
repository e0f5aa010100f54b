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
import { Send, Share2, Trophy } from "lucide-react";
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
        Won with {won} of {counted(cards.length, cardName)}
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
  onNew(): void;
  onShare(): void;
}

export function Ending({ attempt, ending, cardName, onAgain, onNew, onShare }: EndingProps): ReactElement {
  const { result, island, controller } = attempt;
  const { isWon } = ending.outcome;
  const site = useSite();
  const text = result ? resultText(result, site) : "";
  const isRanked = HAS_SERVICE && !whyUnranked(controller.history);
  return (
    <div className={styles.ending} data-won={isWon}>
      <h2 tabIndex={-1} data-first>
        {isWon && <Trophy />} {ending.title}
      </h2>
      {ending.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div className={styles.buttons}>
        <button type="button" className={isWon ? "" : "primary"} onClick={onAgain}>
          Same island
        </button>
        <button type="button" className={isWon ? "primary" : ""} onClick={onNew}>
          New island
        </button>
      </div>
      {result &&
        comparisons(result).map((line) => (
          <p key={line} className="chip">
            {line}
          </p>
        ))}
      <pre>{text}</pre>
      <div className={styles.buttons}>
        <CopyButton text={text} label="Copy result" />
        {"share" in navigator && (
          // It is refused when the player closes the sheet, and the result can still be copied.
          <button type="button" onClick={() => navigator.share({ text }).catch(() => undefined)}>
            <Send /> Send
          </button>
        )}
        <button type="button" onClick={onShare}>
          <Share2 /> Share city
        </button>
      </div>
      {HAS_SERVICE && island.rules === undefined && (
        <p className="about">
          {isRanked && "Share and list your city to join this island's "}
          <Link href={`/leaderboard?game=${ISLAND_GAME.id}&seed=${island.seed}`} prefetch={false}>
            {isRanked ? "leaderboard" : "This island's leaderboard"}
          </Link>
          {isRanked ? "." : " ranks only first attempts."}
        </p>
      )}
      <PlayerRecord cardName={cardName} />
    </div>
  );
}
