// tickwise: host node@24
const Ajv = require('ajv');
const ajv = new Ajv({ allErrors: true, loadSchema: async (uri) => { console.log('loading', uri); await new Promise(setImmediate); return { type: 'string', minLength: 2 }; } });
ajv.addKeyword({ keyword: 'free', async: true, validate: async (_, name) => { await new Promise((resolve) => setTimeout(resolve, 5)); return name !== 'root'; } });
(async () => {
  const validate = await ajv.compileAsync({ $async: true, type: 'object', required: ['age'], properties: { name: { $ref: 'https://example.org/name.json' }, login: { free: true } } });
  await Promise.all([{ name: 'Ada', login: 'ada', age: 1 }, { name: 'x', login: 'root' }, { age: 2 }].map((user, index) =>
    validate(user).then(() => console.log(index, 'valid'), (error) => console.log(index, ajv.errorsText(error.errors)))));
})();
console.log(ajv.validate({ type: 'integer' }, 1.5), ajv.errors[0].message);
