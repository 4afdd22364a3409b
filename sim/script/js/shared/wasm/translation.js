// Turns the body of a function into JavaScript. Each slot of the operand stack is a variable, and each block a label.
// Only numbers pass from the module into the text.
'use strict';

const { accesses, helpers, operators, saturating } = require('./operators');
const { Reader, refuse } = require('./reader');
const { takesLane, vectorOf, vectors } = require('./vectors');

/** @typedef {import('./reader').Signature} Signature */
/** @typedef {{ base: number, isLoop: boolean, parameters: number, results: number }} Block */

const mostLocals = 50000;

/** @type {(prefix: string, first: number, count: number) => string[]} */
const names = (prefix, first, count) => Array.from({ length: count }, (_, index) => prefix + (first + index));

class Translation {
  height = 0;
  mostHeight = 0;
  /** @type {Block[]} */
  blocks = [];

  /**
   * @param {Reader} code
   * @param {Signature[]} types
   * @param {Signature[]} signatures Those of the functions.
   */
  constructor(code, types, signatures) {
    this.code = code;
    this.types = types;
    this.signatures = signatures;
  }

  /** @param {number} count Code that cannot be reached may take more than there are. */
  take(count) {
    this.height = Math.max(this.height - count, 0);
    return names('s', this.height, count);
  }

  /** @param {number} count */
  give(count) {
    this.mostHeight = Math.max(this.mostHeight, (this.height += count));
    return names('s', this.height - count, count);
  }

  /** @param {string} value */
  push(value) {
    return `${this.give(1)}=${value};`;
  }

  /** @type {(isLoop: boolean, opening: string) => string} */
  open(isLoop, opening) {
    const index = Number(this.code.integer());
    const type = index >= 0 ? this.types[index] : undefined;
    const [parameters, results] = type ? [type.parameters.length, type.results.length] : [0, index === -64 ? 0 : 1];
    this.blocks.push({ base: Math.max(this.height - parameters, 0), isLoop, parameters, results });
    return `b${this.blocks.length - 1}:${opening}{`;
  }

  /** @param {number} depth */
  branch(depth) {
    const label = this.blocks.length - 1 - depth;
    const { base, isLoop, parameters, results } = this.blocks[label] ?? this.code.fail('no such label');
    const count = isLoop ? parameters : results;
    const moves = names('s', base, count).map((slot, index) => `${slot}=s${Math.max(this.height - count, 0) + index};`);
    return `${moves.join('')}${isLoop ? 'continue' : 'break'} b${label};`;
  }

  /** @type {(callee: string, type: Signature) => string} Several results travel as an array. */
  call(callee, type) {
    const text = `${callee}(${this.take(type.parameters.length)});`;
    const slots = this.give(type.results.length);
    return slots.length === 0 ? text : slots.length === 1 ? `${slots}=${text}` : `[${slots}]=${text}`;
  }

  /** @param {string} form */
  compute(form) {
    const [left, right] = this.take(/\bB\b/.test(form) ? 2 : 1);
    return this.push(form.replace(/\bA\b/g, left).replace(/\bB\b/g, right));
  }

  /** @type {(address: string, size: number) => string} */
  place(address, size) {
    if (this.code.count() >= 64) refuse('further memories');
    return `memory.at((${address}>>>0)+${this.code.count()},${size})`;
  }

  /** @param {number} number */
  vector(number) {
    if (number === 0) return this.push(`memory.getVector(${this.place(this.take(1)[0], 16)})`);
    if (number === 11) return `memory.setVector(${this.place(this.take(2)[0], 16)},s${this.height + 1});`;
    if (number === 12) return this.push(`${vectorOf([...this.code.take(16)], 8)}n`);
    if (number === 13) return this.push(`shuffle(${this.take(2)},[${this.code.take(16)}])`);
    const { length } = vectors[number] ?? refuse(`SIMD instruction ${number}`);
    const lane = takesLane(number) ? [this.code.byte()] : [];
    return this.push(`vectors[${number}](${[...this.take(length - lane.length), ...lane]})`);
  }

  /** @type {(form: string, isStore: boolean) => string} */
  access(form, isStore) {
    const [isWide, method] = [form.startsWith('*'), form.replace('*', '')];
    const [address, value] = this.take(isStore ? 2 : 1);
    const place = this.place(address, Number(/\d+/.exec(form)) / 8);
    if (isStore) return `memory.view.set${method}(${place},${isWide ? `Number(narrow(32,${value}))` : value},true);`;
    return this.push(`${isWide ? 'BigInt' : ''}(memory.view.get${method}(${place},true))`);
  }

  /** @param {number} opcode */
  instruction(opcode) {
    const { code, blocks } = this;
    if (operators[opcode - 0x45]) return this.compute(operators[opcode - 0x45]);
    if (accesses[opcode - 0x28]) return this.access(accesses[opcode - 0x28], opcode >= 0x36);
    switch (opcode) {
      case 0x00: return "trap('unreachable');";
      case 0x01: return '';
      case 0x02: return this.open(false, '');
      case 0x03: return this.open(true, 'for(;;)');
      case 0x04: return this.open(false, `if(${this.take(1)})`);
      case 0x05: {
        const { base, parameters } = blocks[blocks.length - 1];
        this.height = base + parameters;
        return '}else{';
      }
      case 0x0b: {
        const { base, isLoop, results } = /** @type {Block} */ (blocks.pop());
        this.height = base;
        this.give(results);
        return isLoop ? 'break}' : '}';
      }
      case 0x0c: return this.branch(code.count());
      case 0x0d: return `if(${this.take(1)}){${this.branch(code.count())}}`;
      case 0x0e: {
        const [index] = this.take(1);
        const cases = code.list(() => this.branch(code.count())).map((jump, value) => `case ${value}:${jump}`);
        return `switch(${index}){${cases.join('')}default:${this.branch(code.count())}}`;
      }
      case 0x0f: return this.branch(blocks.length - 1);
      case 0x10: {
        const index = code.count();
        return this.call(`functions[${index}].run`, this.signatures[index] ?? code.fail('no such function'));
      }
      case 0x11: {
        const type = code.count();
        return this.call(
          `indirect(${code.count()},${this.take(1)},${type}).run`,
          this.types[type] ?? code.fail('no such type'),
        );
      }
      case 0x1a: return (this.take(1), '');
      case 0x1b: case 0x1c: {
        if (opcode === 0x1c) code.list(() => code.type());
        const [chosen, other, condition] = this.take(3);
        return this.push(`${condition}?${chosen}:${other}`);
      }
      case 0x20: return this.push(`l${code.count()}`);
      case 0x21: return `l${code.count()}=${this.take(1)};`;
      case 0x22: return this.push(`l${code.count()}=${this.take(1)}`);
      case 0x23: return this.push(`globals[${code.count()}].value`);
      case 0x24: return `globals[${code.count()}].value=${this.take(1)};`;
      case 0x3f: return (code.count(), this.push('memory.pages'));
      case 0x40: return (code.count(), this.compute('memory.grow(A>>>0)'));
      case 0x41: return this.push(`${Number(code.integer()) | 0}`);
      case 0x42: return this.push(`${code.integer()}n`);
      case 0x43: case 0x44: {
        const value = code.float(opcode === 0x43 ? 4 : 8);
        return this.push(Object.is(value, -0) ? '-0' : `${value}`);
      }
      case 0xfd: return this.vector(code.count());
      case 0xfc: {
        const which = code.count();
        if (saturating[which]) return this.compute(saturating[which]);
        if (which !== 10 && which !== 11) break;
        code.take(which === 10 ? 2 : 1);
        return `memory.${which === 10 ? 'copy' : 'fill'}(${this.take(3).map((slot) => `${slot}>>>0`)});`;
      }
    }
    return refuse(`instruction 0x${opcode.toString(16)}`);
  }
}

/**
 * The text of a function that takes the helpers and the parts of an instance, and gives that of the body.
 * @type {(body: Uint8Array, own: Signature, types: Signature[], signatures: Signature[]) => string}
 */
function translate(body, own, types, signatures) {
  const code = new Reader(body);
  const zeros = [];
  for (const [count, type] of code.list(() => /** @type {const} */ ([code.count(), code.type()]))) {
    if (zeros.length + count > mostLocals) code.fail('too many locals');
    const zero = type === 'i64' || type === 'v128' ? '0n' : '0';
    for (let left = count; left > 0; left -= 1) zeros.push(`l${own.parameters.length + zeros.length}=${zero}`);
  }
  const state = new Translation(code, types, signatures);
  state.blocks.push({ base: 0, isLoop: false, parameters: 0, results: own.results.length });
  const lines = [];
  while (state.blocks.length > 0) lines.push(state.instruction(code.byte()));
  const results = names('s', 0, own.results.length);
  const scope = `{${Object.keys(helpers)}},{functions,globals,indirect,memory}`;
  const variables = `var ${[...zeros, ...names('s', 0, state.mostHeight + 1)]};`;
  const text = `${variables}b0:{${lines.join('')}return ${results.length > 1 ? `[${results}]` : results}`;
  return `'use strict';(${scope})=>(${names('l', 0, own.parameters.length)})=>{${text}}`;
}

module.exports = { translate };
