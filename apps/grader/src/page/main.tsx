// The class's page. `review` serves it with no data, and report.html carries its own.
import "./styles/base.css";
import "./styles/frame.css";
import "./styles/student.css";
import "./styles/decisions.css";
import "./styles/evidence.css";
import "./styles/pointing.css";
import "./styles/overview.css";
import { createRoot } from "react-dom/client";
import { DATA_ID } from "../review/report-file.ts";
import { App } from "./App.tsx";
import { unsavedDrafts } from "./state/drafts.ts";
import { ReportBackend } from "./state/report-backend.ts";
import { ServerBackend } from "./state/server-backend.ts";
import { ClassStore } from "./state/store.ts";

const POLL_MS = 1000;

const data = document.getElementById(DATA_ID)?.textContent;
const store = new ClassStore(data ? new ReportBackend(JSON.parse(data)) : new ServerBackend());

async function poll(): Promise<void> {
  await store.refresh();
  setTimeout(poll, POLL_MS);
}

void poll();
addEventListener("beforeunload", (event) => {
  if (store.snapshot().saving > 0 || unsavedDrafts().length > 0) event.preventDefault();
});
createRoot(document.getElementById("root") as HTMLElement).render(<App store={store} />);
