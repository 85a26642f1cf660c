// Where one can be: the tabs, the list of channels with their threads, and a forum's posts.

import { node } from "/simcord/dom.js";
import { byId, go, state } from "./store.js";

export const here = () => state.channels.find(({ id }) => id === state.channel);
export const badge = (count) => (count ? node("span", "badge", count) : "");

export function choice(isCurrent, onClick, ...parts) {
  const button = node("button");
  button.ariaCurrent = String(isCurrent);
  button.append(...parts);
  button.onclick = onClick;
  return button;
}

let lastInServer;

export function drawPlaces() {
  const { dm, forum, parent } = here(), inServer = state.channels.filter((place) => !place.dm);
  if (!dm) lastInServer = state.channel;
  const tabs = [inServer.find(({ id }) => id === lastInServer) ?? inServer[0], state.channels.at(-1)];
  const newestFirst = (channel) => inServer.filter((place) => place.parent === channel).reverse();
  byId("channels").replaceChildren(...tabs.map(button));
  byId("all-places").replaceChildren(...inServer.filter((place) => !place.parent)
    .flatMap((channel) => [channel, ...newestFirst(channel.id)]).map(button));
  byId("posts").replaceChildren(...(forum ? newestFirst(state.channel) : []).map(button));
  byId("open-places").classList.toggle("unread", inServer.some((place) => place.alerts && place !== tabs[0]));
  byId("back").hidden = !parent;
  byId("back").onclick = () => go({ channel: parent });
  byId("composer").hidden = forum;
}

function button({ id, name, dm, forum, parent, archived, unread, alerts }) {
  const enter = () => {
    byId("places").hidePopover();
    go({ channel: id });
  };
  const sign = node("span", "sign", dm ? "@" : forum ? "💬" : parent ? "🧵" : "#");
  const label = node("span", "name", dm ? state.words.dm : name);
  const place = choice(id === state.channel, enter, sign, label, archived ? node("small", "", state.words.archived) : "", badge(alerts));
  for (const [kind, is] of Object.entries({ unread, dm, thread: parent })) place.classList.toggle(kind, Boolean(is));
  return place;
}
