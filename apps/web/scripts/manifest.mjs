// Writes what makes the site installable: its manifest, and icons drawn from the one SVG.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { WEB } from "./routes.mjs";

const SKY = "#dcedf2";

/** `fill` is the share of the width that the picture takes. A launcher may cut a maskable icon to a circle. */
const ICONS = [
  { src: "icons/192.png", size: 192, fill: 0.8, purpose: "any" },
  { src: "icons/512.png", size: 512, fill: 0.8, purpose: "any" },
  { src: "icons/maskable.png", size: 512, fill: 0.62, purpose: "maskable" },
];

/** Its addresses are relative, so it is right under any path, and two sites on one origin are two apps. */
const MANIFEST = {
  name: "SimpleCity",
  short_name: "SimpleCity",
  description: "Small city games, and a puzzle every day.",
  lang: "en",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: SKY,
  theme_color: SKY,
  categories: ["games"],
  icons: ICONS.map(({ src, size, purpose }) => ({
    src,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  })),
};

/**
 * @param {string} folder
 * @returns {Promise<string[]>} the files written
 */
export async function writeManifest(folder) {
  const svg = readFileSync(join(WEB, "src/app/icon.svg"), "utf8");
  mkdirSync(join(folder, "icons"), { recursive: true });
  for (const { src, size, fill } of ICONS) {
    const width = Math.round(size * fill);
    // An SVG is turned into pixels at the size that it states.
    const picture = await loadImage(
      Buffer.from(svg.replace("<svg", `<svg width="${width}" height="${width}"`)),
    );
    const canvas = createCanvas(size, size);
    const context = canvas.getContext("2d");
    context.fillStyle = SKY;
    context.fillRect(0, 0, size, size);
    context.drawImage(picture, (size - width) / 2, (size - width) / 2);
    writeFileSync(join(folder, src), await canvas.encode("png"));
  }
  writeFileSync(join(folder, "manifest.webmanifest"), JSON.stringify(MANIFEST));
  return ["manifest.webmanifest", ...ICONS.map(({ src }) => src)];
}
