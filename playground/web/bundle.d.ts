// What ../tools/bundle.mjs supplies.

/** The name that each of the build's files has been given, which changes with its content. */
declare const FILES: Record<string, string>;

declare module 'tickwise-module' {
  interface Instance {
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
    _free(address: number): void;
    _tickwise_reply(request: number): number;
  }
  export default function create(settings: {
    library(major: number): Uint8Array | undefined;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Instance>;
}
