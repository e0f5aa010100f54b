export { Transcript as default } from "../../transcript/Transcript.tsx";
