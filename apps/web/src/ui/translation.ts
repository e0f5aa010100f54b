// A browser translates a page by replacing text nodes with <font> elements. React keeps the old nodes, so its
// changes to them would not show, and removing one would throw. Here an element gets its own nodes back as soon
// as React changes it, and the browser then translates it again.

/** What the translator did to each element's children, oldest first. */
const translated = new WeakMap<Node, MutationRecord[]>();
/** The element that each replaced text node was in. */
const parents = new WeakMap<Node, Node>();
const { appendChild, insertBefore, removeChild } = Node.prototype;

function restore(parent: Node): void {
  const records = translated.get(parent);
  if (!records) return;
  translated.delete(parent);
  for (const { addedNodes, removedNodes, nextSibling } of records.reverse()) {
    for (const node of addedNodes) (node as ChildNode).remove();
    for (const node of removedNodes) insertBefore.call(parent, node, nextSibling);
  }
  // Taken now, so that these changes are not mistaken for part of the next translation.
  hear(observer.takeRecords());
}

function hear(records: MutationRecord[]): void {
  const isFont = ({ nodeName }: Node): boolean => nodeName === "FONT";
  const targets = new Set(
    records.filter(({ addedNodes }) => [...addedNodes].some(isFont)).map(({ target }) => target),
  );
  for (const record of records) {
    const { target, removedNodes } = record;
    // Otherwise React has replaced all of the element's text, or the reader has asked for the original.
    if (!targets.has(target)) translated.delete(target);
    else {
      translated.set(target, [...(translated.get(target) ?? []), record]);
      for (const node of removedNodes) {
        parents.set(node, target);
        observer.observe(node, { characterData: true });
      }
      for (const method of [appendChild, insertBefore, removeChild])
        Reflect.set(target, method.name, (...nodes: Node[]) => {
          restore(target);
          return Reflect.apply(method, target, nodes);
        });
    }
  }
  for (const { type, target } of records) if (type === "characterData") restore(parents.get(target) as Node);
}

const observer = new MutationObserver(hear);

export function surviveTranslation(): void {
  observer.observe(document, { childList: true, subtree: true });
}
