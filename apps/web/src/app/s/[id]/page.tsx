import { captionOf } from "@simplecity/sharing/wording";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { pageData } from "../../../server/page-data.ts";
import { previewTags } from "../../../share/preview-tags.ts";
import { Watch } from "../../../share/Watch.tsx";
import { Notice } from "../../../ui/Notice.tsx";

export async function generateMetadata(): Promise<Metadata> {
  const city = await pageData("city");
  if (!city.ok || !city.value) return {};
  const { entry, isListed } = city.value;
  const { title, url } = entry;
  const description = `${captionOf(entry).join(". ")}. Watch it grow, and play on from any moment.`;
  return { ...previewTags(title, description, url), robots: { index: isListed } };
}

export default async function Page(): Promise<ReactElement> {
  const city = await pageData("city");
  if (!city.ok) return <Notice title="This city did not open" problem={city.error} />;
  if (!city.value) notFound();
  return <Watch key={city.value.entry.id} entry={city.value.entry} server={await pageData("origin")} />;
}
