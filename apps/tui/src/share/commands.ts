// `share` and `unshare`, for scripts.
import { parse } from "node:path";
import { orRefuse } from "@simplecity/common/node/command";
import { BadInput } from "@simplecity/common/node/errors";
import { writeErr, writeOut } from "@simplecity/common/node/stdio";
import { cleanName } from "@simplecity/engine";
import { isGone } from "@simplecity/sharing/client";
import { parseLink } from "@simplecity/sharing/contract";
import { type Options, openArgument } from "../options.ts";
import { openStores } from "../storage/stores.ts";
import { parseServerSetting } from "./server.ts";

export async function share(
  file: string,
  options: Options & { title?: string; listed?: boolean },
): Promise<void> {
  const server = orRefuse(parseServerSetting(process.env.SIMPLECITY_URL));
  const { history, name, notices } = await openArgument(file, options);
  const title = cleanName(options.title ?? "") || name || cleanName(parse(file).name);
  const { links } = openStores();
  const listed = options.listed ?? false;
  const existing = links.existing(server, history, title);
  const isSameOffer = existing?.sent.title === title && existing.sent.listed === listed;
  const { sent, notices: more } =
    existing && (isSameOffer || existing.wasLost) && !(await isGone(existing.sent))
      ? existing
      : orRefuse(await links.share(server, history, { title, listed }));
  for (const warning of notices) writeErr(`Warning: ${warning}\n`);
  writeOut(`${sent.url}\n`);
  for (const notice of [...more, ...(await links.settle())]) writeErr(`${notice}\n`);
}

export async function unshare(link: string): Promise<void> {
  const { id } = orRefuse(parseLink(link));
  const { links } = openStores();
  const sent = links.list().find((each) => each.id === id);
  if (!sent)
    throw new BadInput(
      "That link was not made here, or is deleted already. It can be deleted where it was made, or by whoever runs its server.",
    );
  orRefuse(await links.delete(sent));
  writeOut(`Deleted the link to ${sent.title}.\n`);
}
