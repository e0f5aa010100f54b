"use client";
import { ChevronLeft } from "lucide-react";
import Link from "next/link";
import { type ReactElement, useEffect, useState } from "react";
import { loadDesks } from "../storage/desks.ts";
import { type Desks, FRESH } from "./desk.ts";
import { Workbench } from "./Workbench.tsx";

export function Transcript(): ReactElement {
  const [initial, setInitial] = useState<Desks>();
  useEffect(() => {
    void loadDesks().then((kept) => setInitial(kept ?? FRESH));
  }, []);
  return (
    <main className="study">
      <header>
        <Link href="/" className="button icon" aria-label="Home">
          <ChevronLeft />
        </Link>
        <h1>Check a transcript</h1>
      </header>
      {initial && <Workbench initial={initial} />}
    </main>
  );
}
