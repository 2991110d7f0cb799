import { Parser } from "htmlparser2";

const MARKUP = /<\/?[a-z][a-z\d]*(?:\s[^<>]*)?\/?>|<!--|&#?\w{1,32};/i;
const UNSEEN = new Set(["script", "style", "title", "template", "iframe", "noscript", "svg"]);
const BLOCKS = new Set("p div br hr li ul ol dl dt dd tr table h1 h2 h3 h4 h5 h6 blockquote pre section".split(" "));

/** The words of an HTML fragment, one line to a block. Text with no markup is kept as it is. */
export function htmlToText(html: string): string {
  const source = html.replace(/\r\n?/g, "\n");
  if (!MARKUP.test(source)) return source;
  let text = "";
  let unseen = 0;
  function pass(tag: string, depth: 1 | -1): void {
    if (UNSEEN.has(tag)) unseen += depth;
    else if (BLOCKS.has(tag)) text += "\f";
    else if (tag === "td" || tag === "th") text += " ";
  }
  new Parser({
    onopentagname: (tag) => pass(tag, 1),
    onclosetag: (tag) => pass(tag, -1),
    ontext(words) {
      if (unseen === 0) text += words;
    },
  }).end(source);
  return text.replace(/\s+/g, (space) => (space.includes("\n\n") ? "\n\n" : /[\f\n]/.test(space) ? "\n" : " ")).trim();
}

/** What `htmlToText` reads back as this text. */
export function textToHtml(text: string): string {
  return MARKUP.test(text) ? text.replaceAll("&", "&amp;").replaceAll("<", "&lt;") : text;
}
