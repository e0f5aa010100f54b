"use client";
import { fileLabel } from "@simplecity/common/escaping";
import { GAMES, type Game, harbor, newGame, starterGame, type VariantFile } from "@simplecity/engine";
import { FolderOpen, Play } from "lucide-react";
import dynamic from "next/dynamic";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactElement, useCallback, useEffect, useState } from "react";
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

/** The boards come after the page, and only the browser knows its date. */
const Today = dynamic(async () => (await import("../puzzle/Today.tsx")).Today, { ssr: false });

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
    if (starter) begin(starterGame(game, starter.id, settingsOf(game)), starter.name);
    else begin(newGame(game, {}, settingsOf(game)), `My ${game.id} city`);
  };
  const stopUsing = (game: Game): void => {
    forgetVariant(game);
    setRules(listVariants());
  };
  return (
    <main className={pageStyles.page}>
      <SiteTabs here="Play" />
      <header className={styles.hero}>
        <h1>SimpleCity</h1>
        <section className={`${todayStyles.today} card`}>
          <Today />
        </section>
        <div>
          <p>
            Small city games. See what a move will do before you make it, take back anything, and watch your
            city grow again.
          </p>
          <div className="row">
            <button type="button" className="large" onClick={playNow}>
              <Play /> Play now
            </button>
            <FileButton onFiles={load}>
              <FolderOpen /> Load a file
            </FileButton>
          </div>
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
        </div>
      </header>
      <MyCities />
      <MyLinks />
      <h2>Start a city</h2>
      <div className={pageStyles.games}>
        {GAMES.map((game) => (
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
