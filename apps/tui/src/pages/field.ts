import { printable } from "@simplecity/common/escaping";
import { type Row, span, widthOf } from "../draw/text.ts";
import { CHOSEN } from "../draw/theme.ts";

/** One line of typing. */
export class Field {
  /** A suggestion is replaced by whatever is typed first. */
  private suggested = true;

  constructor(
    public text: string,
    private readonly most: number,
  ) {}

  key(key: string): void {
    if (key === "Backspace") this.text = [...this.text].slice(0, -1).join("");
    else if (key === "Ctrl-U") this.text = "";
    else if ([...key].length === 1) {
      if (this.suggested) this.text = "";
      if ([...this.text].length < this.most) this.text += key;
    }
    this.suggested = false;
  }

  /** Its end, if it is too long to show whole. */
  row(width: number): Row {
    let shown = [...printable(this.text)].slice(-width);
    while (widthOf(shown.join("")) > width - 3) shown = shown.slice(1);
    return [span("› "), span(shown.join(""), { underline: this.suggested }), span(" ", CHOSEN)];
  }
}
