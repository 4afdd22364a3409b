// Starts a page that holds one program's data. The playground gives the views its own.

import { byId, showPage } from './main.js';

const heldPage = JSON.parse(byId('data').textContent ?? '');
const heldTitle = byId('title').textContent ?? '';

addEventListener('hashchange', () => showPage(heldPage, heldTitle));
showPage(heldPage, heldTitle);
