// needs: node >= 18
const seen = [];
const look = () => seen.push(process.getActiveResourcesInfo().join());
setTimeout(look, 50);
process.unref ? process.unref(setInterval(look, 1000)) : setInterval(look, 1000).unref();
setImmediate(look);
look();
process.on('exit', () => console.log(seen));
