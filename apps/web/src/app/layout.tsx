import "@fontsource-variable/nunito/wght.css";
import "./base.css";
import "./pages.css";
import "./play.css";
import type { Metadata } from "next";
import type { ReactElement, ReactNode } from "react";

export const metadata: Metadata = {
  title: "SimpleCity",
  description: "Three small city games, with undo, a preview of every move, and replays.",
};

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
