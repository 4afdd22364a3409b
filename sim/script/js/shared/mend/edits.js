'use strict';

/** @typedef {import('./tree').Node} Node */

const lineEnds = /\r\n?|[\n\u2028\u2029]/g;
const countLines = (/** @type {string} */ text) => text.match(lineEnds)?.length ?? 0;

/** A text, and new texts for some of its nodes. Lines keep their numbers. */
class Edits {
  #source;
  /** @type {Map<Node, () => string>} */
  #writers = new Map();
  /** @type {Set<Node>} The nodes that have an edit inside. */
  #touched = new Set();

  /** @param {string} source */
  constructor(source) {
    this.#source = source;
  }

  get isEmpty() {
    return this.#writers.size === 0;
  }

  /**
   * @param {Node} node
   * @param {(text: () => string) => string} write It is given a function for the text that the node would have had.
   */
  replace(node, write) {
    const earlier = this.#writers.get(node) ?? (() => this.#withChildren(node));
    this.#writers.set(node, () => write(earlier));
    for (let outer = node; outer && !this.#touched.has(outer); outer = outer.parent) this.#touched.add(outer);
  }

  /** @param {Node} node */
  textOf(node) {
    const write = this.#writers.get(node);
    return write ? this.filling(node.start, node.end, write()) : this.#withChildren(node);
  }

  /**
   * Adds the line ends that `text` needs to stand for a part of the source.
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  filling(start, end, text) {
    return text + '\n'.repeat(Math.max(countLines(this.#source.slice(start, end)) - countLines(text), 0));
  }

  /** @param {Node} node */
  #withChildren(node) {
    let text = '';
    let at = node.start;
    for (const child of node.children) {
      if (!this.#touched.has(child)) continue;
      text += this.#source.slice(at, child.start) + this.textOf(child);
      at = child.end;
    }
    return text + this.#source.slice(at, node.end);
  }
}

module.exports = { Edits };
