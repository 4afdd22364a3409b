// The nodes that have no children.
'use strict';

const { expose, facts, include } = require('../interfaces');
const { Node } = require('./node');
const { childMembers } = require('./parents');
const { contentChanged, links, nodeTypes, noteMutation, shallowCopy } = require('./tree');

class CharacterData extends Node {
  /**
   * @param {number} nodeType
   * @param {unknown} data
   */
  constructor(nodeType, data) {
    super(nodeType);
    this[links].data = `${data}`;
  }

  /** @returns {string} */
  get data() {
    return this[links].data;
  }

  set data(text) {
    const state = this[links];
    const oldValue = state.data;
    state.data = typeof text === 'string' ? text : text === null ? '' : `${text}`;
    noteMutation({ type: 'characterData', target: this, oldValue });
    if (state.isConnected) state.parent[contentChanged]?.(true);
  }

  get length() {
    return this.data.length;
  }

  /** @param {string} text */
  appendData(text) {
    this.data += text;
  }

  [shallowCopy]() {
    return Reflect.construct(this.constructor, [this.data]);
  }
}

const dataProperty = Object.getOwnPropertyDescriptors(CharacterData.prototype).data;
Object.defineProperties(CharacterData.prototype, { nodeValue: dataProperty, textContent: dataProperty });
include(CharacterData, childMembers);

class Text extends CharacterData {
  constructor(data = '') {
    super(nodeTypes.TEXT_NODE, data);
  }

  get nodeName() {
    return '#text';
  }

  /** @param {number} offset */
  splitText(offset) {
    const rest = new Text(this.data.slice(offset));
    this.parentNode?.insertBefore(rest, this.nextSibling);
    this.data = this.data.slice(0, offset);
    return rest;
  }
}

class Comment extends CharacterData {
  constructor(data = '') {
    super(nodeTypes.COMMENT_NODE, data);
  }

  get nodeName() {
    return '#comment';
  }
}

class DocumentType extends Node {
  name;
  publicId;
  systemId;

  constructor(name = 'html', publicId = '', systemId = '') {
    super(nodeTypes.DOCUMENT_TYPE_NODE);
    this.name = name;
    this.publicId = publicId;
    this.systemId = systemId;
  }

  get nodeName() {
    return this.name;
  }
}

module.exports = {
  CharacterData: expose(CharacterData),
  Comment: expose(Comment),
  DocumentType: expose(DocumentType),
  Text: expose(Text, facts({ assignedSlot: null })),
};
