// The modules that web/pack.js supplies.

/** As a `data:` URL. */
declare module "*.svg" {
  const url: string;
  export default url;
}

/** worker.js with all that it imports, gzipped. */
declare module "built:worker" {
  const packed: Uint8Array<ArrayBuffer>;
  export default packed;
}

/** Emscripten's side of the engine. */
declare module "built:engine" {
  export interface Engine {
    _shelby_answer(): void;
    ENV: Record<string, string>;
    FS: {
      isDir(mode: number): boolean;
      mkdirTree(path: string): void;
      readdir(path: string): string[];
      readFile(path: string): Uint8Array<ArrayBuffer>;
      stat(path: string): { ino: number; mode: number; size: number; mtime: Date };
      unlink(path: string): void;
      utime(path: string, accessed: number, modified: number): void;
      writeFile(path: string, contents: Uint8Array | string): void;
    };
  }
  export default function createEngine(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (it: WebAssembly.Instance) => void): void;
    preRun: ((engine: Engine) => void)[];
    print(line: string): void;
    printErr(line: string): void;
  }): Promise<Engine>;
}
