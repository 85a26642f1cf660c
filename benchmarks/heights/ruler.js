// Draws one message in simcord's styles and no others.
async ([message, handColour]) => {
  const { renderMessage } = await import("/simcord/messages.js");
  Object.assign(document.querySelector("main").style, { width: "100%", height: "auto", margin: 0 });
  const article = document.querySelector("article");
  const urls = [];
  const loadAsset = async (path) => {
    const url = URL.createObjectURL(await (await fetch(`/files/${path}`)).blob());
    urls.push(url);
    return url;
  };
  await Promise.all(renderMessage(article, message, { loadAsset, presentationTime: message.timestamp }).pendingMedia);
  article.getBoundingClientRect(); // Layout is what sets a font loading.
  await document.fonts.ready;
  await Promise.all([...article.querySelectorAll("img")].map((image) => image.decode()));
  urls.forEach(URL.revokeObjectURL);
  if (article.querySelector(".media-unavailable, .emoji-unavailable")) throw new Error("a picture did not load");
  const whole = article.getBoundingClientRect();
  const cards = [...article.querySelectorAll(".embed-card")];
  if (cards.length !== message.embeds.length) throw new Error("an embed was not drawn");
  const hand = cards[message.embeds.findLastIndex((embed) => embed.color === handColour)];
  const handToBottom = hand ? whole.bottom - hand.getBoundingClientRect().top : 0;
  // A panel's picture has an embed to itself.
  const frame = article.querySelector("img.embed-image")?.closest(".embed-card");
  if (frame) frame.style.display = "none";
  const withoutPicture = article.getBoundingClientRect().height;
  if (frame) frame.style.display = "";
  return [whole.height, withoutPicture, handToBottom].map(Math.round);
}
