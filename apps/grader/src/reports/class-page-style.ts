export const CLASS_STYLE: string = `
body{max-width:1400px}a{color:var(--accent)}header{display:flex;flex-wrap:wrap;align-items:center;gap:6px 10px}
header>:first-child{margin:0 auto 0 0}summary h2{display:inline;color:var(--ink)}#changes{max-width:34em;text-align:right}
button,input,select,textarea{font:inherit;color:inherit;background:var(--card);border:1px solid var(--line);border-radius:6px;padding:4px 10px}
button{cursor:pointer}button:hover{border-color:var(--accent)}button:disabled{opacity:.45;cursor:default}
input:invalid{outline:2px solid var(--wrong)}#download{background:var(--accent);color:var(--card);font-weight:600;padding:8px 14px}
.alert{border-color:var(--wrong);border-left-width:5px}
.panels{display:grid;gap:0 14px;grid-template-columns:repeat(auto-fit,minmax(min(420px,100%),1fr))}
#decisions{max-height:78vh;overflow:auto}.chips{max-height:7.5em;overflow:auto}
.chip{padding:1px 10px;margin-bottom:3px;font-weight:600;max-width:100%}.chip.held{background:var(--part)}.chip.decided{background:var(--staff)}
.chip span{font-weight:400}.chip.decided span{display:none}.chip.decided::after{content:" \\2713"}.link{border:0;padding:0;background:none;color:var(--accent);font-weight:600;text-align:left}
.rank{display:grid;grid-template-columns:1fr 35% 2.5em;gap:0 10px;align-items:center}.rank b{text-align:right}
.rank p{grid-column:1/-1;margin:0 0 7px;font-size:13px}.rank ::-webkit-progress-value{background:var(--wrong)}.rank ::-moz-progress-bar{background:var(--wrong)}
#class header>:first-child{margin-right:8px}.key{margin-left:auto}#more{margin-top:8px}
.grid{overflow:auto;max-height:90vh;margin-top:10px}.grid table{border-spacing:2px;font-size:13px;font-variant-numeric:tabular-nums;min-width:100%}
.grid thead{position:sticky;top:0;z-index:1;background:var(--card)}.grid th{white-space:nowrap;vertical-align:bottom;font-weight:600}
.grid th[colspan]{border-bottom:2px solid var(--accent)}.grid tr:first-child th:first-child,.grid tbody th{text-align:left}
.grid button{border:0;padding:0;background:none;border-radius:0;overflow:hidden;text-overflow:ellipsis;vertical-align:bottom}
.grid thead button{writing-mode:vertical-rl;rotate:180deg;max-height:160px;font-weight:400}
.grid tbody th{position:sticky;left:0;background:var(--card);vertical-align:middle}.grid tbody button{max-width:240px;color:var(--accent)}
.grid td{min-width:26px;height:24px;padding:0 2px;text-align:center;border-radius:3px;cursor:pointer;white-space:nowrap}
.grid td.start{border-left:7px solid var(--card)}.grid .total{font-weight:700;text-align:right;padding:0 8px}.grid .state{text-align:left;color:var(--quiet)}
.state .tag{color:var(--ink)}.grid tbody tr:hover th{text-decoration:underline}
dialog{width:min(1300px,96vw);height:94vh;max-width:none;max-height:none;padding:0;border:1px solid var(--line);border-radius:12px;background:var(--page);color:inherit}
dialog[open]{display:flex;flex-direction:column}::backdrop{background:#0008}body:has(dialog[open]){overflow:hidden}code{white-space:pre-wrap}
dialog>header{padding:10px 16px;background:var(--card);border-bottom:1px solid var(--line)}#name{margin:0}#mark{margin-right:auto}
.sides{display:grid;grid-template-columns:minmax(0,1fr) 290px;flex:1;min-height:0}#work{overflow:auto;padding:0 16px 16px;outline:0}
aside{overflow:auto;padding:14px 16px;background:var(--card);border-left:1px solid var(--line)}aside label,aside details{display:block;margin:8px 0}
aside input:not([type=checkbox]),textarea{display:block;width:100%}#accept{font-weight:600}
.choice{display:grid;grid-template-columns:minmax(40%,1fr) auto;align-items:baseline;gap:12px;width:100%;margin:5px 0;padding:6px 10px;text-align:left}
.choice *{pointer-events:none;overflow-wrap:anywhere;white-space:pre-wrap}.choice code{color:var(--quiet)}
.choice .quoted{font:13px/1.35 ui-monospace,monospace;white-space:pre;overflow:hidden}.choice[aria-pressed=true]{background:var(--staff);border-color:var(--accent)}
.award{font-size:13px}.award input{width:5.5em}.award *{padding-block:1px}summary+article{margin-top:8px}
.run{display:grid;grid-template-columns:minmax(0,1fr) minmax(0,2fr);gap:12px;margin:6px 0;font-size:13px}
@media(max-width:760px){.sides{display:block;overflow:auto}.run{display:block}}
`;
