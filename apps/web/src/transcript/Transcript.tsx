"use client";
import { ChevronLeft } from "lucide-react";
import Link from "next/link";
import { type ReactElement, useEffect, useState } from "react";
import { loadForms } from "../storage/transcript-forms.ts";
import { type Forms, FRESH } from "./form.ts";
import styles from "./Transcript.module.css";
import { TranscriptEditor } from "./TranscriptEditor.tsx";

export function Transcript(): ReactElement {
  const [initial, setInitial] = useState<Forms>();
  useEffect(() => {
    void loadForms().then((kept) => setInitial(kept ?? FRESH));
  }, []);
  return (
    <main className={styles.study}>
      <header>
        <Link href="/" className="button icon" aria-label="Home" prefetch={false}>
          <ChevronLeft />
        </Link>
        <h1>Check a transcript</h1>
      </header>
      {initial && <TranscriptEditor initial={initial} />}
    </main>
  );
}
