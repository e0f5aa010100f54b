import "@fontsource-variable/nunito/wght.css";
import "./base.css";
import type { Metadata, Viewport } from "next";
import { connection } from "next/server";
import type { ReactElement, ReactNode } from "react";
import { BASE_PATH, HAS_SERVICE } from "../site.ts";
import { DamageNotice } from "../ui/DamageNotice.tsx";
import { OutboxSender } from "../ui/OutboxSender.tsx";
import { SiteDrop } from "../ui/SiteDrop.tsx";
import { TooOld } from "../ui/TooOld.tsx";

/** The manifest and the icons are written by the build, so they do not exist in development. */
const INSTALLABLE: Metadata = {
  manifest: `${BASE_PATH}/manifest.webmanifest`,
  icons: { icon: `${BASE_PATH}/icon.svg`, apple: `${BASE_PATH}/icons/192.png` },
};

export const metadata: Metadata = {
  title: { default: "SimpleCity", template: "%s · SimpleCity" },
  description: "Small city games, with a new island and a new puzzle every day.",
  ...(process.env.NODE_ENV === "production" && INSTALLABLE),
};

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#dcedf2" },
    { media: "(prefers-color-scheme: dark)", color: "#141930" },
  ],
};

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactElement> {
  // With the service, each page is rendered per request, so that its scripts carry that request's CSP nonce.
  if (HAS_SERVICE) await connection();
  return (
    <html lang="en">
      <body>
        <TooOld />
        {children}
        <SiteDrop />
        <DamageNotice />
        {HAS_SERVICE && <OutboxSender />}
      </body>
    </html>
  );
}
