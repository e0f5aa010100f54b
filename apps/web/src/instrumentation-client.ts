// Next runs this on every page, before React starts.
import { surviveTranslation } from "./ui/translation.ts";

surviveTranslation();
