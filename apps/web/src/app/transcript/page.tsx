import "./transcript.css";

export { Transcript as default } from "../../transcript/Transcript.tsx";
