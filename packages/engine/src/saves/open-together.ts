// Opens several files that were chosen together. Each file is either used or reported.

import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { fail, ok, type Result } from "@simplecity/common/result";
import { looksLikeSave, type Opened, openFile } from "./open.ts";
import { MAX_VARIANT_BYTES, parseVariant, type Variant } from "./variant.ts";

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

export interface VariantFile extends Variant {
  fileName: string;
}

export interface OpenedTogether {
  cities: (Opened & { fileName: string })[];
  /** At most one for each game. */
  rules: VariantFile[];
  /** A sentence for each file that was not used. */
  problems: string[];
}

/** Any JSON that is not a save is taken for rules, so that a mistake in them is explained as one. */
function looksLikeVariant({ bytes }: NamedBytes): boolean {
  if (bytes.length > MAX_VARIANT_BYTES) return false;
  const text = decodeText(bytes);
  return looksLikeSave(text) && !/"(format|state|history)"\s*:/.test(text);
}

function readVariants(files: readonly NamedBytes[]): Pick<OpenedTogether, "rules" | "problems"> {
  const rules: VariantFile[] = [];
  const problems: string[] = [];
  for (const { name, bytes } of files) {
    const variant = parseVariant(bytes, name);
    if (!variant.ok) {
      problems.push(variant.error);
      continue;
    }
    const rival = rules.find(({ game }) => game === variant.value.game);
    if (rival)
      problems.push(
        `${fileLabel(name)} was not used: ${fileLabel(rival.fileName)} already gives the rules of ${rival.game.title}.`,
      );
    else rules.push({ ...variant.value, fileName: name });
  }
  return { rules, problems };
}

/**
 * Opens cities and rules files. A course's file is read under a rules file among `files`, or else under the
 * player's current rules in `standing`. A region's configuration and its layout make one city.
 */
export function openTogether(
  files: readonly NamedBytes[],
  standing: readonly Variant[] = [],
): OpenedTogether {
  const variantFiles = files.filter(looksLikeVariant);
  const { rules, problems } = readVariants(variantFiles);
  const others = files.filter((file) => !variantFiles.includes(file));
  const layouts = new Set<NamedBytes>();
  const results = others.map((file) => {
    const readNamed = (path: string): Result<Uint8Array> => {
      const layout = others.find((each) => each !== file && each.name === path.split(/[/\\]/).at(-1));
      if (!layout) return fail("choose or drop both files together");
      layouts.add(layout);
      return ok(layout.bytes);
    };
    return {
      file,
      opened: openFile(file.bytes, file.name, { variants: [...rules, ...standing], readNamed }),
    };
  });
  const cities: OpenedTogether["cities"] = [];
  for (const { file, opened } of results) {
    // A layout's mistakes are reported through the configuration that names it.
    if (layouts.has(file) && layouts.size < others.length) continue;
    if (opened.ok) cities.push({ ...opened.value, fileName: file.name });
    else problems.push(opened.error);
  }
  return { cities, rules, problems };
}
