export { WatchLink as default } from "../../share/WatchLink.tsx";

export const metadata = { title: "A shared city", robots: { index: false } };
