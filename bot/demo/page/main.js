// The frame around the messages: channels, people, clock and language.

import { node } from "/simcord/dom.js";
import { compose } from "./composer.js";
import { act, byId, go, start, state, view } from "./store.js";
import { avatar, drawMessages, reveal } from "./timeline.js";

function drawWords() {
  document.documentElement.lang = state.language;
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = state.words[each.dataset.word];
  for (const each of document.querySelectorAll("[data-label]")) each.ariaLabel = state.words[each.dataset.label];
  byId("line").placeholder = state.words.placeholder;
  const here = state.channels.find((channel) => channel.id === state.channel);
  byId("welcome-here").textContent = state.words[here.dm ? "welcome-dm" : "welcome-channel"];
  byId("welcome").classList.toggle("dm", here.dm);
  byId("now").textContent = new Date(state.now).toLocaleString(state.language, {
    month: "short", day: "numeric", hour: "numeric", minute: "2-digit",
  });
}

function choice(isCurrent, onClick, ...parts) {
  const button = node("button");
  button.ariaCurrent = String(isCurrent);
  button.append(...parts);
  button.onclick = onClick;
  return button;
}

const badge = (count) => (count ? node("span", "badge", count) : "");

function drawChannels() {
  byId("channels").replaceChildren(...state.channels.map(({ id, name, dm, unread, alerts }) => {
    const parts = [node("span", "sign", dm ? "@" : "#"), dm ? state.words.dm : name, badge(alerts)];
    const tab = choice(id === state.channel, () => go({ channel: id }), ...parts);
    tab.classList.toggle("unread", unread);
    tab.classList.toggle("dm", dm);
    return tab;
  }));
}

function drawPeople() {
  byId("people").replaceChildren(...state.people.map(({ name, alerts }, person) => (
    choice(person === view.person, () => become(person), avatar(name), name, badge(alerts))
  )));
  const { name } = state.people[view.person];
  const othersWaiting = state.people.some(({ alerts }, person) => alerts && person !== view.person);
  byId("me").replaceChildren(avatar(name), name);
  byId("me").classList.toggle("unread", othersWaiting);
}

function become(person) {
  byId("controls").hidePopover();
  go({ person }); // Another's DM is not among this person's channels, so that leads to the server's.
}

function drawLanguages() {
  byId("languages").replaceChildren(...Object.entries(state.languages).map(([language, name]) => (
    choice(language === state.language, () => act("language", { language }), name)
  )));
}

for (const button of byId("skips").children) {
  button.onclick = () => {
    byId("controls").hidePopover();
    act("skip", { seconds: Number(button.dataset.seconds) });
  };
}

// Mentions and links lead where they do in Discord.
byId("messages").addEventListener("click", async (event) => {
  const target = event.target.closest(".command-mention, .mention, a[href^='https://discord.com/channels/']");
  if (!target) return;
  event.preventDefault();
  if (target.matches(".command-mention")) return compose(`${target.textContent} `);
  const [channel, message] = target.pathname?.split("/").slice(3) ?? [];
  const found = state.channels.find(({ id, name }) => id === channel || `#${name}` === target.textContent);
  if (!found) return;
  await go({ channel: found.id });
  reveal(message);
});

// A button that is replaced between a finger's press and its release would lose the tap.
let drawn;
start(async () => {
  await drawMessages();
  drawWords();
  const frame = JSON.stringify([state.channel, state.channels, state.people, state.language, view.person]);
  if (frame !== drawn) [drawChannels, drawPeople, drawLanguages].forEach((draw) => draw());
  drawn = frame;
});
