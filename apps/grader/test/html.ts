const ENTITIES = { lt: "<", gt: ">", quot: '"', amp: "&" };

/** The words of a page, on one line. */
export const textOf = (html) =>
  html
    .replace(/<[^>]*>/g, "")
    .replace(/&(lt|gt|quot|amp);/g, (_, name) => ENTITIES[name])
    .replaceAll("\n", " ");
