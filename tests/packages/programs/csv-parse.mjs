// tickwise: host node@24
import { Readable } from 'node:stream';
import { parse } from 'csv-parse';
import { parse as parseSync } from 'csv-parse/sync';
parse('a,b\n1,"x\n', (error) => console.log(error.code));
parse('a;b\n1;2', { delimiter: ';' }, (error, rows) => console.log(rows));
process.nextTick(() => console.log('tick'));
console.log(parseSync('k,v\né,"a ""q"""', { columns: true }));
const parser = Readable.from(['name,age\nAda,3', '6\nBob,4', '1\n']).pipe(parse({ columns: true, cast: true }));
for await (const row of parser) console.log(row);
console.log(parser.info.records);
