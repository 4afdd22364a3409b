// Node's own objects are copied, moved or turned down by a clone, each in its version's words.
// needs: node >= 18
const show = (action) => { try { console.log(action()); } catch (error) { console.log(error.code, error.message); } };
const port = () => new MessageChannel().port1;
const move = (value, ...transfer) => structuredClone(value, { transfer: [value.buffer ?? value, ...transfer] });
show(() => structuredClone({ blob: new Blob(['ab'], { type: 'x' }), error: new DOMException('m', 'AbortError') }).error.name);
show(() => structuredClone(new URL('a:b')));
show(() => structuredClone([port()]));
show(() => move(port()) instanceof MessagePort);
show(() => move({}));
show(() => move(Buffer.from('pooled')).length);
show(() => { const bytes = new Uint8Array(2); return [move(bytes).length, bytes.length]; });
show(() => { const twice = port(); return move(twice, twice); });
show(() => { const closed = port(); closed.close(); return move(closed); });
show(() => { const source = port(); return source.postMessage(0, [source]); });
const stream = new ReadableStream({ start: (controller) => { controller.enqueue('chunk'); controller.close(); } });
const moved = move(stream);
const alive = setTimeout(() => {}, 5000);
(async () => { for await (const chunk of moved) console.log(chunk, stream.locked); clearTimeout(alive); })();
