// @globals CharacterData Text Comment
'use strict';

const { refuseMembers } = require('../refusals');
const { addChildMembers } = require('./parents');
const { Node, contentChanged, links, nodeTypes, noteMutation, shallowCopy } = require('./tree');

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
addChildMembers(CharacterData.prototype);
refuseMembers(CharacterData.prototype, 'CharacterData', ['insertData', 'deleteData', 'replaceData', 'splitText']);

class Text extends CharacterData {
  constructor(data = '') {
    super(nodeTypes.TEXT_NODE, data);
  }

  get nodeName() {
    return '#text';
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

module.exports = { CharacterData, Comment, Text };
