// Draws one message in simcord's styles and no others.
async (message) => {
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
  urls.forEach(URL.revokeObjectURL);
  if (article.querySelector(".media-unavailable, .emoji-unavailable")) throw new Error("a picture did not load");
  const picture = article.querySelector("img:not(.custom-emoji)");
  const box = picture?.getBoundingClientRect();
  // The style sheet shrinks a tall picture inside its box.
  const width = box && Math.min(box.width, box.height * picture.naturalWidth / picture.naturalHeight);
  return [Math.round(article.getBoundingClientRect().height), Math.round(width ?? 0)];
}
