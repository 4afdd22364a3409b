// tickwise: host node@24
import { v3, v4, v5, v7, validate, version } from 'uuid';
const make = async (name, id) => { await null; console.log(name, validate(id), version(id)); return id; };
setImmediate(() => console.log(v5('example.org', v5.DNS), v3('example.org', v3.DNS)));
const ids = await Promise.all([make('random', v4()), make('sorted', v7()), make('random', v4())]);
console.log(new Set(ids).size, v7() < v7());
