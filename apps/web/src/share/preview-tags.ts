import type { Metadata } from "next";

/** The tags from which a chat app makes a link's preview. The picture is at `preview.png` under the link. */
export function previewTags(title: string, description: string, url: string): Metadata {
  const images = [{ url: `${url}/preview.png`, width: 1200, height: 630, alt: title }];
  return {
    ...{ title, description },
    openGraph: { title, description, url, images, siteName: "SimpleCity", type: "website" },
    twitter: { card: "summary_large_image", title, description, images },
  };
}
