"use client";
import { fileLabel } from "@simplecity/common/escaping";
import { GAMES, type Game, harbor, newGame, starterGame, type VariantFile } from "@simplecity/engine";
import { FolderOpen, Play } from "lucide-react";
import dynamic from "next/dynamic";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { IslandCard } from "../island-list/IslandCard.tsx";
import todayStyles from "../puzzle/Today.module.css";
import { type Imported, importFiles } from "../storage/importing.ts";
import { handOver } from "../storage/opening.ts";
import { forgetVariant, listVariants } from "../storage/variants.ts";
import { useDrop } from "../ui/drop.ts";
import { FileReport } from "../ui/FileReport.tsx";
import { FileButton } from "../ui/files.tsx";
import pageStyles from "../ui/page.module.css";
import { SiteTabs } from "../ui/Tabs.tsx";
import { Backup } from "./Backup.tsx";
import { type Begin, GameCard } from "./GameCard.tsx";
import styles from "./Home.module.css";
import { MyCities } from "./MyCities.tsx";
import { MyLinks } from "./MyLinks.tsx";

/** A game in rounds is played on an island, and is not begun from a card. */
const OPEN_GAMES = GAMES.filter(({ rounds }) => !rounds);

// These load after the page, because only the browser knows its date and what it has stored.
const Today = dynamic(async () => (await import("../puzzle/Today.tsx")).Today, { ssr: false });
const TodayIsland = dynamic(async () => (await import("../island-list/TodayIsland.tsx")).TodayIsland, {
  ssr: false,
  loading: () => <IslandCard />,
});
const UnfinishedIslands = dynamic(
  async () => (await import("../island-list/UnfinishedIslands.tsx")).UnfinishedIslands,
  { ssr: false },
);

export function Home(): ReactElement {
  const router = useRouter();
  const [rules, setRules] = useState<VariantFile[]>([]);
  const [report, setReport] = useState<Imported>();
  useEffect(() => setRules(listVariants()), []);
  const settingsOf = (game: Game): unknown =>
    rules.find((each) => each.game === game)?.settings ?? game.standard;
  const begin: Begin = (history, name) =>
    history.ok
      ? router.push(handOver({ history: history.value, name }))
      : setReport({ notes: [], problems: [history.error] });
  const load = useCallback(
    async (files: File[]) => {
      const imported = await importFiles(files);
      setRules(listVariants());
      if (imported.opening) router.push(handOver(imported.opening));
      else if (imported.title || imported.problems.length > 0) setReport(imported);
      // The rules in use are shown at the top.
      else scrollTo({ top: 0 });
    },
    [router],
  );
  useDrop(load);
  const playNow = (): void => {
    const game: Game = rules[0]?.game ?? harbor;
    const starter = game === harbor ? game.starters[0] : undefined;
    if (game.rounds) router.push("/island?new");
    else if (starter) begin(starterGame(game, starter.id, settingsOf(game)), starter.name);
    else begin(newGame(game, {}, settingsOf(game)), `My ${game.id} city`);
  };
  const stopUsing = (game: Game): void => {
    forgetVariant(game);
    setRules(listVariants());
  };
  return (
    <main className={pageStyles.page}>
      <SiteTabs here="Play" />
      <header className={styles.masthead}>
        <h1>SimpleCity</h1>
        <p>Small city games, with a new island and a new puzzle every day.</p>
      </header>
      <div role="status">
        {rules.map(({ game, fileName }, index) => (
          <p key={game.id} className={`chip good ${styles.rulesInUse}`}>
            <span>
              {index === 0 ? "Play now and new" : "New"} games of {game.title} use your rules, from{" "}
              {fileLabel(fileName)}.
            </span>
            <button
              type="button"
              className="small"
              aria-label={`Stop using your rules for ${game.title}`}
              onClick={() => stopUsing(game)}
            >
              Stop
            </button>
          </p>
        ))}
      </div>
      <div className={styles.dailies}>
        <TodayIsland />
        <section className={`${todayStyles.today} ${styles.puzzle} card`}>
          <Today />
        </section>
      </div>
      <UnfinishedIslands />
      <MyCities />
      <MyLinks />
      <h2>Start a city</h2>
      <div className={styles.openPlay}>
        <p>These cannot be lost. See what a move will do before you make it, and take back anything.</p>
        <div className="row">
          <button type="button" onClick={playNow}>
            <Play /> Play now
          </button>
          <FileButton onFiles={load}>
            <FolderOpen /> Load a file
          </FileButton>
        </div>
      </div>
      <div className={pageStyles.games}>
        {OPEN_GAMES.map((game) => (
          <GameCard key={game.id} game={game} settings={settingsOf(game)} begin={begin} />
        ))}
      </div>
      <Backup onFiles={load} onReport={setReport} />
      <footer>
        <p>Drop a save, a backup, a course's own file or a rules file on any page.</p>
        <p>
          Writing one of these for a course?{" "}
          <Link href="/transcript" prefetch={false}>
            Check a transcript against the reference.
          </Link>
        </p>
      </footer>
      {report && <FileReport report={report} onClose={() => setReport(undefined)} />}
    </main>
  );
}
