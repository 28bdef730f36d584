const ENTITIES = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

export const unescaped = (html) => html.replace(/&\w+;/g, (entity) => ENTITIES[entity]);

/** The words of some HTML, with one space between any two. */
export function textOf(html) {
  const bare = html
    .replace(/<(script|style)\b.*?<\/\1>|<wbr\/>|<\/?bdi>/gs, '')
    .replace(/<[^>]*>/g, ' ');
  return unescaped(bare).replace(/\s+/g, ' ');
}

export const coverOf = (html) => html.slice(html.indexOf('<main>'), html.indexOf('<section'));

/** From the example with this title up to the next example. */
export const exampleIn = (html, title) =>
  html.split('<div class="example"').find((piece) => unescaped(piece).includes(`>${title}</h`));

export const samplesIn = (html) =>
  [...html.matchAll(/<pre class="sample">(.*?)<\/pre>/gs)].map(([, sample]) => unescaped(sample));
