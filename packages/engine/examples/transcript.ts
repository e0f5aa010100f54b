import { dialogueFor, MemoryFiles, runTranscript } from "@simplecity/engine/dialogues";

const typed = new TextEncoder().encode("build mine 3 7\n");
const { output } = runTranscript(dialogueFor("harbor"), typed, new MemoryFiles(new Map()));
console.log(output.split("\n")[0]); // prints built mine at 3 7 (coal 600, score 10)
