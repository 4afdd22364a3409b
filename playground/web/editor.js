import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { html } from '@codemirror/lang-html';
import { javascript } from '@codemirror/lang-javascript';
import { json } from '@codemirror/lang-json';
import { HighlightStyle, bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { lintKeymap, setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** @typedef {{line: number, queue: string, tag: string}} RunningLine */

/** The classes are those of the page's own listings. */
const colours = HighlightStyle.define([
  { tag: tags.comment, class: 'comment' },
  { tag: [tags.string, tags.regexp], class: 'string' },
  { tag: tags.number, class: 'number' },
  { tag: [tags.keyword, tags.bool, tags.null, tags.tagName], class: 'keyword' },
]);

const language = new Compartment();
const script = javascript();
/** @type {Record<string, import('@codemirror/language').LanguageSupport | undefined>} */
const otherLanguages = { html: html(), json: json() };

/** Marks a change that is not the visitor's. */
const opened = Annotation.define();

/** @type {import('@codemirror/state').StateEffectType<import('@codemirror/view').DecorationSet>} */
const setRunning = StateEffect.define();
const runningLines = StateField.define({
  create: () => Decoration.none,
  update: (lines, change) => change.effects.find((effect) => effect.is(setRunning))?.value ?? lines.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** CodeMirror, with the marks that the simulator's answers put in it. Tab leaves it, as it does any other field. */
export class Editor {
  #view;

  /**
   * @param {HTMLElement} parent
   * @param {() => void} onEdit
   */
  constructor(parent, onEdit) {
    const extensions = [
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      syntaxHighlighting(colours),
      language.of(script),
      runningLines,
      placeholder('Type or paste JavaScript, HTML or a scenario'),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': 'Program', tabindex: '0' }),
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.some((change) => change.docChanged && !change.annotation(opened))) onEdit();
      }),
    ];
    this.#view = new EditorView({ parent, extensions });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /**
   * Undo brings the former text back.
   * @param {string} text
   */
  open(text) {
    if (text === this.text) return;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: [opened.of(true), isolateHistory.of('full')],
    });
    this.#view.scrollDOM.scrollTop = 0;
  }

  /** @param {string} line */
  append(line) {
    const { doc } = this.#view.state;
    const insert = `${doc.line(doc.lines).length > 0 ? '\n' : ''}${line}\n`;
    this.#view.dispatch({ changes: { from: doc.length, insert }, annotations: isolateHistory.of('full') });
    this.#reveal(doc.length + 1);
  }

  /** @param {string} kind */
  setKind(kind) {
    const wanted = otherLanguages[kind] ?? script;
    if (language.get(this.#view.state) !== wanted) this.#view.dispatch({ effects: language.reconfigure(wanted) });
  }

  /** @param {import('./protocol.js').Fault['site']} site */
  goTo(site) {
    const range = this.#rangeOf(site);
    if (range) this.#view.dispatch({ selection: { anchor: range.from }, scrollIntoView: true });
    this.#view.focus();
  }

  /**
   * @param {import('./protocol.js').Fault[]} faults
   * @param {'error' | 'warning'} severity
   */
  markFaults(faults, severity) {
    const diagnostics = faults.flatMap(({ message, site }) => {
      const range = this.#rangeOf(site);
      return range ? [{ ...range, message, severity }] : [];
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  /** @param {RunningLine[]} marks */
  markRunning(marks) {
    const { doc } = this.#view.state;
    const ranges = [...Map.groupBy(marks, ({ line }) => line)].flatMap(([line, [{ queue, tag }, ...others]]) => {
      const attributes = { 'data-queue': queue, 'data-tag': others.every((other) => other.tag === tag) ? tag : 'both' };
      return line > doc.lines ? [] : [Decoration.line({ class: 'running', attributes }).range(doc.line(line).from)];
    });
    this.#view.dispatch({ effects: setRunning.of(Decoration.set(ranges, true)) });
    if (ranges.length > 0 && !this.#view.hasFocus) this.#reveal(ranges[0].from);
  }

  /**
   * CodeMirror's own way would also move the page under a reader's thumb.
   * @param {number} offset
   */
  #reveal(offset) {
    const { top, bottom } = this.#view.lineBlockAt(offset);
    const box = this.#view.scrollDOM;
    if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight) box.scrollTop = top - box.clientHeight / 3;
  }

  /**
   * The word at a site, or its line if it has no column.
   * @param {import('./protocol.js').Fault['site']} site
   */
  #rangeOf(site) {
    if (!site?.file.startsWith('program.')) return null;
    const { state } = this.#view;
    const line = state.doc.line(Math.min(site.line, state.doc.lines));
    if (site.column === 0) return { from: line.from, to: line.to };
    const from = Math.max(Math.min(line.from + site.column - 1, line.to - 1), line.from);
    return { from, to: Math.max(state.wordAt(from)?.to ?? 0, Math.min(from + 1, line.to)) };
  }
}
