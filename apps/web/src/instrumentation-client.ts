// Next runs this on every page, before React starts.
import { keepForOffline } from "./offline/register.ts";
import { surviveTranslation } from "./ui/translation.ts";

surviveTranslation();
if (process.env.NODE_ENV === "production") keepForOffline(process.env.SITE_VERSION ?? "");
