// A message's menu, opened as a sheet. It remembers nothing: each opening starts from the message.

import { node } from "/simcord/dom.js";
import { appendEmojiValue } from "/simcord/text.js";
import { byId, state } from "./store.js";

const dialog = byId("menu"), confirm = byId("menu-select");

export const chosenByDefault = (menu) => menu.options.filter((option) => option.default).map(({ value }) => value);

export function openMenu(menu, answer) {
  const { min_values: least = 1, max_values: most = 1 } = menu;
  const several = most > 1, chosen = new Set(chosenByDefault(menu));
  const finish = (values) => {
    dialog.close();
    answer(values);
  };
  const toggle = (value) => {
    if (!chosen.delete(value)) chosen.add(value);
    update();
  };
  const rows = menu.options.map(({ value, label, description, emoji }) => {
    const row = node("button", "row");
    row.role = "option";
    const title = node("strong");
    if (emoji) appendEmojiValue(title, emoji, { loadAsset: (path) => `/files/${path}` });
    title.append(emoji ? ` ${label}` : label);
    row.append(title, node("small", "", description));
    row.onclick = () => (several ? toggle(value) : finish([value]));
    return [value, row];
  });
  const update = () => {
    for (const [value, row] of rows) {
      row.ariaSelected = String(chosen.has(value));
      row.disabled = several && chosen.size >= most && !chosen.has(value);
    }
    confirm.disabled = chosen.size < least;
    confirm.textContent = `${state.words.select} · ${chosen.size} / ${most}`;
  };
  update();
  confirm.hidden = !several;
  confirm.onclick = () => finish([...chosen]);
  byId("menu-title").textContent = menu.placeholder ?? state.words.select;
  byId("menu-options").ariaMultiSelectable = String(several);
  byId("menu-options").replaceChildren(...rows.map(([, row]) => row));
  dialog.showModal();
  byId("menu-options").scrollTop = 0;
}

byId("menu-close").onclick = () => dialog.close();
dialog.onclick = (event) => {
  if (event.target === dialog) dialog.close();
};
