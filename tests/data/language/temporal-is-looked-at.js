// Fake timers look for Temporal's members and copy them, and serializers ask `instanceof` of them.
console.log(typeof Temporal.Now, typeof Temporal.Instant, new Date(0) instanceof Temporal.Instant);
console.log(Object.getOwnPropertyNames(Temporal).sort().join(), `${Temporal}`);
