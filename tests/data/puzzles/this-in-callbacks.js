const counter = {
  count: 0,
  start() {
    setTimeout(function () { console.log('timer', this.count, this.constructor.name); }, 1);
    process.nextTick(function () { console.log('tick', this === undefined, this === global); });
    Promise.resolve().then(function () { 'use strict'; console.log('then', this); });
    setTimeout(this.show, 30);
    setTimeout(this.show.bind(this), 30);
  },
  show() { console.log('show', this.count); },
};
counter.start();
for (var i = 0; i < 2; i++) setTimeout(console.log, 60, i);
