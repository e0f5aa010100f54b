export { IslandList as default } from "../../island-list/IslandList.tsx";

export const metadata = { title: "Islands" };
