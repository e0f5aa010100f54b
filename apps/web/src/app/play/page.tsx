export { Loader as default } from "../../play/Loader.tsx";
