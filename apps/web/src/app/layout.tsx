import "@fontsource-variable/nunito/wght.css";
import "./base.css";
import type { Metadata } from "next";
import type { ReactElement, ReactNode } from "react";
import { DamageNotice } from "../ui/DamageNotice.tsx";
import { SiteDrop } from "../ui/SiteDrop.tsx";

export const metadata: Metadata = {
  title: { default: "SimpleCity", template: "%s · SimpleCity" },
  description: "Small city games, with undo, a preview of every move, and replays.",
};

// Each page is made for its request, so that its scripts carry that request's nonce.
export const dynamic = "force-dynamic";

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body>
        {children}
        <SiteDrop />
        <DamageNotice />
      </body>
    </html>
  );
}
