import MarkdownIt from 'markdown-it';
import type { JSX } from 'preact';

// HTML in the text stays text, and an image would be a network request.
const markdown = new MarkdownIt({ html: false }).disable('image');

export function Prose({ text }: { text: string }): JSX.Element | null {
  if (text.trim() === '') return null;
  return <div class="prose" dangerouslySetInnerHTML={{ __html: markdown.render(text) }} />;
}
