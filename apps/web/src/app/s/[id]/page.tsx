import { ok } from "@simplecity/common/result";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactElement } from "react";
import { entryOf } from "../../../api/lists.ts";
import { findCity } from "../../../api/saves.ts";
import { fromDatabase } from "../../../share/page-data.ts";
import { Watch } from "../../../share/Watch.tsx";
import { captionOf } from "../../../share/wording.ts";
import { Notice } from "../../../ui/Notice.tsx";

interface Props {
  params: Promise<{ id: string }>;
}

const cityOf = cache((id: string) =>
  fromDatabase(async (server) => {
    const row = await findCity(id);
    return ok(row && { entry: entryOf(row, server), isListed: row.listed === 1, server });
  }),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const city = await cityOf((await params).id);
  if (!city.ok || !city.value) return {};
  const { entry, isListed } = city.value;
  const { title, url } = entry;
  const description = `${captionOf(entry).join(". ")}. Watch it grow, and play on from any moment.`;
  const images = [{ url: `${url}/preview.png`, width: 1200, height: 630, alt: title }];
  return {
    ...{ title, description },
    robots: { index: isListed },
    openGraph: { title, description, url, images, siteName: "SimpleCity", type: "website" },
    twitter: { card: "summary_large_image", title, description, images },
  };
}

export default async function Page({ params }: Props): Promise<ReactElement> {
  const city = await cityOf((await params).id);
  if (!city.ok) return <Notice title="This city did not open" problem={city.error} />;
  if (!city.value) notFound();
  return <Watch key={city.value.entry.id} entry={city.value.entry} server={city.value.server} />;
}
