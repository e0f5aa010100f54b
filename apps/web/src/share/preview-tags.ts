import type { Metadata } from "next";

/** What a chat app shows of a link whose picture is at `preview.png` under it. */
export function previewTags(title: string, description: string, url: string): Metadata {
  const images = [{ url: `${url}/preview.png`, width: 1200, height: 630, alt: title }];
  return {
    ...{ title, description },
    openGraph: { title, description, url, images, siteName: "SimpleCity", type: "website" },
    twitter: { card: "summary_large_image", title, description, images },
  };
}
