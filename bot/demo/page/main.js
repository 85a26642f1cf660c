// The frame around the messages: channels, people, clock and language.

import { node } from "/simcord/dom.js";
import { compose } from "./composer.js";
import { badge, choice, drawPlaces, here } from "./places.js";
import { act, byId, go, start, state, view } from "./store.js";
import { avatar, drawMessages, reveal } from "./timeline.js";

function drawWords() {
  document.documentElement.lang = state.language;
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = state.words[each.dataset.word];
  for (const each of document.querySelectorAll("[data-label]")) each.ariaLabel = state.words[each.dataset.label];
  byId("line").placeholder = state.words.placeholder;
  const { dm, forum, parent } = here();
  byId("welcome-here").textContent = state.words[`welcome-${dm ? "dm" : forum ? "forum" : "channel"}`];
  byId("welcome").classList.toggle("brief", dm || Boolean(parent));
  byId("regulars").textContent = state.regulars;
  byId("quiet").ariaCurrent = String(state.quiet);
  byId("now").textContent = when(state.now);
  byId("next").textContent = when(state.next * 1000);
  byId("skip-to").parentElement.hidden = !state.next;
}

const when = (time) => new Date(time).toLocaleString(state.language, {
  month: "short", day: "numeric", hour: "numeric", minute: "2-digit",
});

function drawPeople() {
  byId("people").replaceChildren(...state.people.map(({ name, alerts }, person) => (
    choice(person === view.person, () => become(person), avatar(name), name, badge(alerts))
  )));
  const { name } = state.people[view.person];
  const othersWaiting = state.people.some(({ alerts }, person) => alerts && person !== view.person);
  byId("me").replaceChildren(avatar(name), node("span", "name", name));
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

function closeAndAct(name, body) {
  byId("controls").hidePopover();
  act(name, body);
}

for (const button of byId("skips").children) {
  button.onclick = () => closeAndAct("skip", { seconds: Number(button.dataset.seconds) });
}
byId("skip-to").onclick = () => closeAndAct("skip", { seconds: state.next + 1 - state.now / 1000 });
for (const button of document.querySelectorAll("[data-act]")) button.onclick = () => closeAndAct(button.dataset.act);

// Mentions and links lead where they do in Discord.
byId("messages").addEventListener("click", async (event) => {
  const target = event.target.closest(".command-mention, .mention, a[href^='https://discord.com/channels/']");
  if (!target) return;
  event.preventDefault();
  if (target.matches(".command-mention")) return compose(`${target.textContent} `);
  const [channel, message] = target.pathname?.split("/").slice(3) ?? [];
  // A mention is drawn without its id, and two threads may share a name.
  const source = JSON.stringify(state.messages.find(({ id }) => id === target.closest("article").dataset.id));
  const found = state.channels.find(({ id, name }) => (
    id === channel || (`#${name}` === target.textContent && source.includes(id))
  ));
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
  if (frame !== drawn) [drawPlaces, drawPeople, drawLanguages].forEach((draw) => draw());
  drawn = frame;
});
