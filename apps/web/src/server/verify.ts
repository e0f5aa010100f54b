// Runs on a worker thread.
export { default } from "@simplecity/service/verify";
