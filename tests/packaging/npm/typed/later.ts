export function later<T>(value: T, then: (value: T) => void): void {
  setImmediate(then, value);
}
