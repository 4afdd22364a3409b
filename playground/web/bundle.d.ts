// What ../tools/bundle.mjs supplies.

/** The name that each of the build's files has been given, which changes with its content. */
declare const FILES: Record<string, string>;

declare module 'tickwise-module' {
  interface Instance {
    HEAPU8: Uint8Array;
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
    _malloc(size: number): number;
    _free(address: number): void;
    _tickwise_reply(request: number): number;
    _tickwise_add_library(major: number, pack: number, size: number): void;
  }
  export default function create(settings: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Instance>;
}
