"use client";
import { GAMES, harbor, starterGame, type Variant } from "@simplecity/engine";
import { FolderOpen, Play } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactElement, useCallback, useState } from "react";
import { handOver, openFiles } from "../storage/opening.ts";
import { CityPicture } from "../ui/CityPicture.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { FileButton, useDrop } from "../ui/files.tsx";
import { SiteTabs } from "../ui/Tabs.tsx";
import { type Begin, GameCard } from "./GameCard.tsx";
import { MyCities } from "./MyCities.tsx";
import { MyLinks } from "./MyLinks.tsx";

const SHOWN = harbor.starters.at(-1)?.make(harbor.standard) ?? harbor.start({}, harbor.standard);
const SCENE = harbor.scene(SHOWN);

export function Home(): ReactElement {
  const router = useRouter();
  const [variant, setVariant] = useState<Variant>();
  const [complaint, setComplaint] = useState<string>();
  const begin: Begin = (history, name) =>
    history.ok ? router.push(handOver({ history: history.value, name })) : setComplaint(history.error);
  const load = useCallback(
    async (files: File[]) => {
      const opened = await openFiles(files, variant);
      if (!opened.ok) setComplaint(opened.error);
      else if (opened.value.opening) router.push(handOver(opened.value.opening));
      else setVariant(opened.value.variant);
    },
    [router, variant],
  );
  useDrop(load);
  const [first] = harbor.starters;
  return (
    <main className="home">
      <SiteTabs here="Play" />
      <header className="hero">
        <div>
          <h1>SimpleCity</h1>
          <p>
            Small city games. See what a move will do before you make it, take back anything, and watch your
            city grow again.
          </p>
          <div className="row">
            <button
              type="button"
              className="primary large"
              onClick={() => first && begin(starterGame(harbor, first.id), first.name)}
            >
              <Play /> Play now
            </button>
            <FileButton onFiles={load}>
              <FolderOpen /> Load a file
            </FileButton>
          </div>
          <div role="status">
            {variant && (
              <p className="chip good">
                New games of {variant.game.title} use your rules.{" "}
                <button type="button" className="small" onClick={() => setVariant(undefined)}>
                  Stop
                </button>
              </p>
            )}
          </div>
        </div>
        <CityPicture
          scene={SCENE}
          size={harbor.size(SHOWN)}
          label="An island town, with carts of coal on its roads"
        />
      </header>
      <MyCities />
      <MyLinks />
      <h2>Start a city</h2>
      <div className="games">
        {GAMES.map((game) => (
          <GameCard
            key={game.id}
            game={game}
            settings={variant?.game === game ? variant.settings : game.standard}
            begin={begin}
          />
        ))}
      </div>
      <footer>
        <p>Drop a save, a course's own file or a rules file anywhere on this page.</p>
        <p>
          Writing one of these for a course?{" "}
          <Link href="/transcript" prefetch={false}>
            Check a transcript against the reference.
          </Link>
        </p>
      </footer>
      {complaint && (
        <Dialog title="That did not open" onClose={() => setComplaint(undefined)}>
          <p role="alert">{complaint}</p>
        </Dialog>
      )}
    </main>
  );
}
