"use client";
import { grouped } from "@simplecity/common/numbers";
import { APP_COMMANDS } from "@simplecity/engine";
import { type Attempt, gameTitleOf, loadPuzzle, type Puzzle, packPuzzle } from "@simplecity/engine/puzzles";
import { ChevronLeft, CircleHelp, Paintbrush } from "lucide-react";
import Link from "next/link";
import { type ReactElement, Suspense, useCallback, useEffect, useLayoutEffect, useState } from "react";
import { isCovered } from "../play/use-keyboard.ts";
import { askForPersistence } from "../storage/persistence.ts";
import { progress } from "../storage/puzzles.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Notice } from "../ui/Notice.tsx";
import { useAddress } from "../ui/use-address.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { useOtherLink } from "../ui/use-other-link.ts";
import { Placing } from "./Placing.tsx";
import styles from "./PuzzleScreen.module.css";
import { useHandIn } from "./use-hand-in.ts";
import { today } from "./use-today.ts";

function Rules({ attempt, onClose }: { attempt: Attempt; onClose(): void }): ReactElement {
  return (
    <Dialog title="How to play" onClose={onClose}>
      {attempt.controller.history.game.instructions(null).map(({ title, paragraphs }) => (
        <section key={title}>
          <h3>{title}</h3>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </section>
      ))}
      <h3>Controls</h3>
      <p>
        Tap a free square to place the chosen piece, or hold and slide to see what each would score. Tap your
        own piece to lift it, or drag it. Tap anything else to see what it does.
      </p>
      <p>
        With keys: the arrows move, Enter places and lifts, a digit picks a piece, u undoes, d finishes and ?
        shows this.
      </p>
    </Dialog>
  );
}

const loadFinished = () => import("./Finished.tsx");

function Game({ puzzle }: { puzzle: Puzzle }): ReactElement {
  const { handIn, verdict, playsOut, sending } = useHandIn(puzzle);
  const { attempt } = handIn;
  const [dialog, setDialog] = useState<"rules" | "hand in">();
  const close = (): void => setDialog(undefined);
  // The JavaScript for the result screen is fetched once play begins, so that it does not delay the board.
  const [hasBegun, setBegun] = useState(false);
  useEffect(() => attempt.controller.subscribe(() => setBegun(true)), [attempt]);
  const finished = useLoaded(loadFinished, hasBegun || verdict !== undefined);
  const confirm = (): void => {
    close();
    handIn.confirm();
  };

  useEffect(() => {
    if (playsOut) askForPersistence();
  }, [playsOut]);
  // A plain effect runs after the page is painted, so it would miss a key pressed at once.
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (event.key !== APP_COMMANDS.help.key || isCovered()) return;
      event.preventDefault();
      setDialog("rules");
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);

  return (
    <main className={styles.puzzle}>
      <header>
        <Link href="/puzzles" className="button icon" aria-label="All puzzles" prefetch={false}>
          <ChevronLeft />
        </Link>
        <h1>
          <span>{gameTitleOf(puzzle.board)}</span> {puzzle.title}
        </h1>
        {puzzle.kind === "own" && (
          <Link
            href={`/editor#${packPuzzle({ board: puzzle.board })}`}
            className="button icon"
            aria-label="Edit this board"
            title="Edit this board"
            prefetch={false}
          >
            <Paintbrush />
          </Link>
        )}
        <button
          type="button"
          className="icon"
          aria-label="How to play"
          aria-keyshortcuts="?"
          onClick={() => setDialog("rules")}
        >
          <CircleHelp />
        </button>
      </header>
      {verdict && finished.value ? (
        <finished.value.Finished {...{ handIn, verdict, playsOut, sending }} />
      ) : verdict ? (
        <p role="status">
          {finished.retry && (
            <>
              You scored {grouped(verdict.score)}. The rest of your result needs a connection.{" "}
              <button type="button" onClick={finished.retry}>
                Try again
              </button>
            </>
          )}
        </p>
      ) : (
        <Placing attempt={attempt} onFinish={() => handIn.request() && setDialog("hand in")} />
      )}
      {dialog === "rules" && <Rules attempt={attempt} onClose={close} />}
      {dialog === "hand in" && !verdict && (
        <Dialog title="Is this your answer?" onClose={close}>
          <p>A daily puzzle is handed in once. Then you see the best.</p>
          <div className={`row ${styles.handIn}`}>
            <button type="button" onClick={close}>
              Keep trying
            </button>
            <button type="button" className="primary" onClick={confirm}>
              Yes, hand it in
            </button>
          </div>
        </Dialog>
      )}
    </main>
  );
}

// Today's board is a download of its own, which can arrive while React starts. If it fails, the page tries again and says so.
if (typeof location !== "undefined" && !location.search && !location.hash)
  loadPuzzle(undefined, today()).catch(() => undefined);

const UNREACHED = "The site could not be reached. Load this page again when you are online.";
const WAITING = <Notice title="Opening the puzzle…" />;

function AddressedPuzzle({ address }: { address: string }): ReactElement {
  // The puzzle is looked up once, so that the board does not change under the player at midnight.
  const { value: found, retry } = useLoaded(
    useCallback(() => loadPuzzle(address, today(), progress.dayToOpen(new Date())), [address]),
  );
  const isLeaving = useOtherLink(address, "puzzle");
  if (found?.ok) return <Game puzzle={found.value} />;
  if (isLeaving || !(found || retry)) return WAITING;
  return (
    <Notice
      title="This puzzle did not open"
      problem={found?.error ?? UNREACHED}
      back={["All puzzles", "/puzzles"]}
    />
  );
}

function AtAddress(): ReactElement {
  const address = useAddress();
  return address ? <AddressedPuzzle key={address} address={address} /> : WAITING;
}

/** The address says which puzzle: a date, a lesson, a code, or what is after the `#`. With none, it is today's. */
export function PuzzleScreen(): ReactElement {
  return (
    <Suspense fallback={WAITING}>
      <AtAddress />
    </Suspense>
  );
}
