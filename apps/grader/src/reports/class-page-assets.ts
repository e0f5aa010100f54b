export const STYLE = `
:root{color-scheme:light dark;--page:#f7f3ea;--card:#fffdf8;--ink:#2c2a26;--quiet:#6b665c;--line:#e4ddcd;--accent:#3f8f6b}
@media(prefers-color-scheme:dark){:root{--page:#1b1d23;--card:#24272f;--ink:#ece8df;--quiet:#a5a195;--line:#383c47}}
body{margin:0 auto;padding:24px;max-width:1500px;font:15px/1.45 system-ui,sans-serif;background:var(--page);color:var(--ink)}
h1{margin:0}h2{margin:0 0 10px;font-size:17px}p{margin:4px 0}.quiet,dt{color:var(--quiet)}
section,dl div{background:var(--card);border:1px solid var(--line);border-radius:10px;padding:14px 16px;margin-top:14px;min-width:0}
dl{display:flex;flex-wrap:wrap;gap:0 14px;margin:0}dl div{flex:1 0 90px}dd{margin:0;font-size:26px;font-weight:650}
.panels{display:grid;gap:0 14px;grid-template-columns:repeat(auto-fit,minmax(340px,1fr))}
.bars{display:flex;align-items:end;gap:4px;margin:0;padding:0;list-style:none;text-align:center;font-size:11px}
.bars li{flex:1}.bars i{display:block;background:var(--accent);border-radius:3px 3px 0 0;border-bottom:1px solid var(--quiet)}
.rank{font-size:13px}.rank td{padding:2px 4px;vertical-align:top}meter{width:56px}code{font-weight:600}.n{text-align:right;font-variant-numeric:tabular-nums}
input,select,dialog button{font:inherit;padding:5px 9px}input{width:19em;max-width:90%;margin-right:12px}
.key{display:flex;flex-wrap:wrap;gap:4px 14px;margin:10px 0;font-size:13px}.key b{display:inline-block;width:20px;text-align:center;border-radius:3px}
.grid{overflow:auto;max-height:86vh}.grid table{border-spacing:1px;font-size:13px}
.grid th{position:sticky;background:var(--card);text-align:left;white-space:nowrap}
thead th{top:0;z-index:1;vertical-align:bottom;padding:0 6px 4px 0}tbody th{left:0;font-weight:500}
.grid .case{padding:0 0 4px;font-weight:400}.case span{writing-mode:vertical-rl;rotate:180deg;max-height:190px;overflow:hidden;text-overflow:ellipsis;display:block;margin:auto}
.grid td{min-width:21px;padding:0;text-align:center;border-radius:3px}.grid .n{padding:0 10px;text-align:right}
.grid .status{text-align:left;padding-right:10px;white-space:nowrap;color:var(--quiet)}.grid .open{color:var(--ink);font-weight:700}
.grid button{all:unset;cursor:pointer;display:block;width:100%}tbody th button{max-width:220px;overflow:hidden;text-overflow:ellipsis}
.grid button:is(:hover,:focus-visible){outline:2px solid var(--ink)}
.pass{background:#3f8f6b2e}.wrong-output,.wrong-file{background:#f0a08c;color:#4a1508}
.crash,.timeout,.output-limit,.memory-limit{background:#f2c76b;color:#453000}.sanitizer{background:#c9b0ee;color:#2d1457}
.build-error{background:#8884}.grader-error{background:#8fc1ee;color:#082b4a}
dialog{max-width:min(960px,90vw);min-width:40vw;border:1px solid var(--line);border-radius:12px;background:var(--card);color:inherit}
dialog::backdrop{background:#0007}pre{overflow:auto;max-height:65vh;font-size:13px}`;

export const SCRIPT = `
const one = (selector) => document.querySelector(selector);
const texts = JSON.parse(one("#texts").textContent);
const rows = [...document.querySelectorAll(".grid tbody tr")];
one(".grid").addEventListener("click", ({ target }) => {
  if (!target.dataset.text) return;
  const cell = target.closest("td");
  const name = cell ? ": " + one("thead tr").cells[cell.cellIndex].textContent : "";
  one("dialog h2").textContent = target.closest("tr").cells[0].textContent + name;
  one("dialog pre").textContent = texts[target.dataset.text];
  one("dialog").showModal();
});
one("#find").addEventListener("input", ({ target }) => {
  for (const row of rows) {
    row.hidden = !(row.cells[0].textContent + " " + row.cells[2].textContent).toLowerCase().includes(target.value.toLowerCase());
  }
});
one("#order").addEventListener("change", ({ target }) => {
  one(".grid tbody").append(...(target.value === "name" ? rows : [...rows].sort((a, b) => a.dataset.score - b.dataset.score)));
});`;
