// The book's only script: search and the boards. Every rule can be read without it.
import { render } from 'preact';
import { PREFIX } from '../board/link.js';
import { Board } from '../board/board.js';
import { Search } from './search.js';

const dialog = document.getElementById('board') as HTMLDialogElement;
let visits = 0;

function follow(): void {
  if (!location.hash.startsWith(PREFIX)) return dialog.close();
  render(<Board key={visits++} hash={location.hash} close={() => dialog.close()} />, dialog);
  if (!dialog.open) dialog.showModal();
}

// Closing adds to the history, so that the browser's Back button recovers a game closed by mistake.
dialog.addEventListener('close', () => {
  if (!dialog.open && location.hash.startsWith(PREFIX))
    history.pushState(null, '', location.pathname + location.search);
});
addEventListener('hashchange', follow);

document.documentElement.classList.add('scripted');
render(<Search />, document.getElementById('search') as HTMLElement);
follow();
