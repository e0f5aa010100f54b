export { IslandPage as default } from "../../island/IslandPage.tsx";

export const metadata = { title: "Island" };
