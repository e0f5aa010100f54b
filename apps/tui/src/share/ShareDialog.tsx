import { printable } from "@simplecity/common/escaping";
import type { Result } from "@simplecity/common/result";
import { APP_COMMANDS, cleanName, type History, MAX_NAME_LENGTH } from "@simplecity/engine";
import { isGone, listingNote } from "@simplecity/sharing/client";
import type { Shared } from "@simplecity/sharing/links";
import { Box, Text } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import { Clickable } from "../components/Clickable.tsx";
import { Dialog, Question, WaitDialog } from "../components/dialogs.tsx";
import { Field } from "../components/Field.tsx";
import { KeyHints } from "../components/KeyHints.tsx";
import { useApp } from "../context.ts";
import { textStyle } from "../draw/theme.ts";
import { LinkDialog } from "./LinkDialog.tsx";
import { parseServerSetting } from "./server.ts";

const TITLE = "Share this city";

interface ShareProps {
  history: History;
  name: string;
  /** The player has asked for a place on a leaderboard, so the form opens with listing ticked. */
  wantsListing?: boolean;
  onSaveAs(): void;
  tell(message: string): void;
}

/** Offers the city's link if it has one, and otherwise the form that makes one. */
export function ShareDialog(props: ShareProps): ReactElement {
  const { links, showDialog, ...app } = useApp();
  const [existing, setExisting] = useState(() => {
    const server = parseServerSetting(app.server);
    const found = server.ok ? links.existing(server.value, props.history, props.name) : undefined;
    return props.wantsListing && !found?.sent.listed && !found?.wasLost ? undefined : found;
  });
  useEffect(() => {
    const stop = new AbortController();
    if (existing) void isGone(existing.sent, stop).then((gone) => gone && setExisting(undefined));
    return () => stop.abort();
  }, [existing]);
  const form = <ShareForm {...props} />;
  return existing ? <LinkDialog {...existing} onAnother={() => showDialog(form)} /> : form;
}

/** Nothing is sent until Enter is pressed here, where the server is named. */
function ShareForm(props: ShareProps): ReactElement {
  const { history, name, wantsListing = false, onSaveAs, tell } = props;
  const { links, showDialog, closeDialog, ...app } = useApp();
  const [title, setTitle] = useState(name);
  const [listed, setListed] = useState(wantsListing);
  const [note] = useState(() => listingNote(history));
  const server = parseServerSetting(app.server);
  const exits = [
    { key: APP_COMMANDS.save.key, name: "Save a file instead", onPress: onSaveAs },
    { key: "Escape", name: "Back to the game" },
  ];
  if (!server.ok)
    return (
      <Question title={TITLE} answers={exits}>
        <Text>{printable(server.error)}</Text>
        <Text>A saved file holds the whole replay too, and opens in the terminal or the browser.</Text>
      </Question>
    );

  const report = (shared: Result<Shared>): void =>
    showDialog(
      shared.ok ? (
        <LinkDialog {...shared.value} onAnother={() => showDialog(<ShareForm {...props} />)} />
      ) : (
        <Question title={TITLE} answers={[{ key: "r", name: "Try again", onPress: send }, ...exits]}>
          <Text {...textStyle("bad")}>{printable(shared.error)}</Text>
          <Text>Your city is as it was.</Text>
        </Question>
      ),
    );
  const offer = { title: cleanName(title) || name, listed };
  const send = (): void =>
    showDialog(
      <WaitDialog
        title={TITLE}
        work={(signal) => links.share(server.value, history, offer, { signal })}
        onDone={report}
        onCancelled={(outcome) => outcome.ok || tell(outcome.error)}
      >{`Sending it to ${server.value}…`}</WaitDialog>,
    );
  const toggle = (): void => setListed(!listed);
  return (
    <Dialog title={TITLE}>
      <Box>
        <Box width={6} flexShrink={0}>
          <Text bold>Title</Text>
        </Box>
        <Field value={title} onChange={setTitle} maxLength={MAX_NAME_LENGTH} />
      </Box>
      <Clickable onClick={toggle}>
        <Text>
          <Text bold>[{listed ? "x" : " "}] List it in the gallery.</Text> {note}
        </Text>
      </Clickable>
      <Text dimColor>The city and its history will be sent to {server.value}</Text>
      <KeyHints
        hints={[
          { key: "Enter", name: "Get a link", onPress: send },
          { key: "Tab", name: listed ? "Do not list it" : "List it", onPress: toggle },
          { key: "Escape", name: "Cancel", onPress: closeDialog },
        ]}
      />
    </Dialog>
  );
}
