import { render } from 'preact';
import { Board as Shell } from './board.js';
import type { Board } from './controls.js';
import { PREFIX } from './link.js';

/** Opens a board whenever the address names one. */
export const mountBoards: (boards: Record<string, Board>) => void = () => {
  const dialog = document.getElementById('board') as HTMLDialogElement;
  let visits = 0;

  function follow(): void {
    if (!location.hash.startsWith(PREFIX)) return dialog.close();
    render(<Shell key={visits++} hash={location.hash} close={() => dialog.close()} />, dialog);
    if (!dialog.open) dialog.showModal();
  }

  dialog.addEventListener('close', () => {
    if (!dialog.open && location.hash.startsWith(PREFIX))
      history.pushState(null, '', location.pathname + location.search);
  });
  addEventListener('hashchange', follow);
  follow();
};
