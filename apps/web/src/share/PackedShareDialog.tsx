// Sharing with no service: the link holds the whole city.
import { grouped } from "@simplecity/common/numbers";
import { cleanName, MAX_NAME_LENGTH } from "@simplecity/engine";
import { cityRoute, packCity } from "@simplecity/engine/links";
import { Download, ExternalLink } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { pathOf } from "../site.ts";
import { CityPicture } from "../ui/CityPicture.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { CopyButton } from "./CopyButton.tsx";
import styles from "./ShareDialog.module.css";
import type { ShareDialogProps } from "./ShareDialog.tsx";

/** The longest message that every common chat takes. */
const SHORT_MESSAGE = 2000;

export function ShareDialog({ history, name: givenName, onSave, onClose }: ShareDialogProps): ReactElement {
  const [scene] = useState(() => history.game.scene(history.state));
  const [title, setTitle] = useState(givenName);
  const name = cleanName(title) || givenName;
  const packed = useMemo(() => packCity(history, name), [history, name]);
  const link = packed.ok ? location.origin + pathOf(cityRoute(packed.value)) : "";
  const file = (
    <button type="button" className={packed.ok ? "" : "primary"} onClick={onSave}>
      <Download /> Download a file
    </button>
  );
  return (
    <Dialog title="Share this city" onClose={onClose}>
      <div className={styles.share}>
        <CityPicture scene={scene} size={history.game.size(history.state)} label="Your city" />
        {packed.ok || title !== givenName ? (
          <label>
            <b>Title</b>
            <input
              dir="auto"
              value={title}
              maxLength={MAX_NAME_LENGTH}
              onChange={({ target }) => setTitle(target.value)}
              data-first
            />
          </label>
        ) : null}
        {packed.ok ? (
          <>
            <div className="row">
              <input aria-label="Link" readOnly value={link} onFocus={({ target }) => target.select()} />
              <CopyButton text={link} className="primary" />
            </div>
            <p className="about">
              Whoever has this link can watch your city grow, and play on with a copy. The city is inside the
              link: nothing is uploaded, and it cannot be taken back.
            </p>
            {link.length > SHORT_MESSAGE && (
              <p className="chip">
                It is {grouped(link.length)} characters long. If a chat refuses it, send the file.
              </p>
            )}
            <div className="row">
              <a className="button" href={link} target="_blank" rel="noopener">
                <ExternalLink /> Open
              </a>
              {file}
            </div>
          </>
        ) : (
          <>
            <p role="alert">
              {packed.error} Send it as a file, which has its replay too. A friend opens it from the home
              page.
            </p>
            <div className="row">{file}</div>
          </>
        )}
      </div>
    </Dialog>
  );
}
