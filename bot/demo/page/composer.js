// The message box. The server reads commands and suggests how they go on.

import { icon, node } from "/simcord/dom.js";
import { byId, post } from "./store.js";
import { actAndFollow, reveal } from "./timeline.js";

const line = byId("line"), list = byId("suggestions"), picker = byId("file");
let files = {};

export function compose(text) {
  line.value = text;
  line.focus();
  line.scrollLeft = line.scrollWidth;
  suggest();
}

async function suggest() {
  const text = line.value;
  const suggestions = text ? await post("suggest", { text }).catch(() => []) : [];
  byId("attach").hidden = !/^\s*[/／].*[:：]$/.test(text) || suggestions.length > 0;
  if (text === line.value && document.activeElement === line) show(suggestions);
}

function show(suggestions) {
  list.replaceChildren(...suggestions.map((suggestion) => {
    const row = node("div", "row");
    row.role = "option";
    row.append(node("strong", "", suggestion.label), node("small", "", suggestion.detail));
    row.onclick = () => {
      compose(suggestion.line);
      if (suggestion.wants_file) picker.click();
    };
    return row;
  }));
  list.hidden = !suggestions.length;
  list.scrollTop = 0;
  line.ariaExpanded = String(!list.hidden);
}

const highlighted = () => list.querySelector("[aria-selected=true]");

function highlight(step) {
  const rows = [...list.children], at = rows.indexOf(highlighted());
  const next = rows.at(at < 0 ? Math.min(step, 0) : (at + step) % rows.length);
  for (const row of rows) row.ariaSelected = String(row === next);
  next.scrollIntoView({ block: "nearest" });
}

const KEYS = {
  ArrowDown: () => highlight(1),
  ArrowUp: () => highlight(-1),
  Escape: () => show([]),
  Tab: () => (highlighted() ?? list.firstChild).click(),
  Enter: () => (highlighted() ?? byId("send")).click(),
};

line.onkeydown = (event) => {
  if (list.hidden || event.isComposing || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
};
line.oninput = line.onfocus = suggest;
line.onblur = () => show([]);
// These keep the focus, and a phone's keyboard, in the box.
list.onmousedown = byId("slash").onmousedown = (event) => event.preventDefault();
byId("slash").onclick = () => compose(list.hidden ? "/" : "");
byId("send").append(icon("send"));
byId("attach").onclick = () => picker.click();

// The line names the file, which goes with it.
picker.onchange = () => {
  const [file] = picker.files, reader = new FileReader();
  reader.onload = () => {
    files = { [file.name]: reader.result.split(",")[1] ?? "" };
    picker.value = "";
    compose(`${line.value}${file.name} `);
  };
  reader.readAsDataURL(file);
};

byId("composer").onsubmit = async (event) => {
  event.preventDefault();
  const text = line.value;
  line.value = "";
  show([]);
  reveal();
  if (await actAndFollow("send", { text, files })) files = {};
  else line.value ||= text;
};
