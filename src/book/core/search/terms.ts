// Text as the terms that search compares. A question and the book go through the same steps.
import { stemmer } from 'stemmer';
import { SAME_WORD, STOP_WORDS } from './english.js';

/** "+5", "2.1.3" and "24-7" are each one word. Scripts without spaces go by the character. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?<!\d)\+\d+|\d+(?:[.-]\d+)+|\d+(?:st|nd|rd|th)\b|\d+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}])+/gu;

export function wordsOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|['’]s\b|['’]/g, '')
    .replace(/(?<=\d)[–:](?=\d)/g, '-')
    .replace(/\bplus[ -](?=\d)|(?<!\d ?)\+ (?=\d)/g, '+');
  return plain.normalize('NFC').match(WORD) ?? [];
}

export function termOf(word: string): string {
  return stemmer(SAME_WORD.get(word) ?? word.replace(/(?<=\w{3})our(?=s?$|ed$)/, 'or'));
}

export function termsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !STOP_WORDS.has(word))
    .map(termOf);
}

/** Each term with the next, so that words which stand together count for more. */
export function pairsOf(terms: string[]): string[] {
  return terms.slice(1).map((term, index) => `${terms[index]} ${term}`);
}
