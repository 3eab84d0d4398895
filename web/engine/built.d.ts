// The modules that web/pack/ supplies.

/** As a `data:` URL. */
declare module "*.svg" {
  const url: string;
  export default url;
}

/** An export's worker.js with all that it imports, gzipped. */
declare module "built:worker" {
  const packed: Uint8Array<ArrayBuffer>;
  export default packed;
}

/** The examples, each of which the studio has as `examples/ID.zip`. */
declare module "built:examples" {
  const all: { id: string; title: string; shows: string }[];
  export default all;
}

/** The text of files in scripts/types/, by their names. */
declare module "built:definitions" {
  const all: Record<string, string>;
  export default all;
}

/** Emscripten's side of the engine. */
declare module "built:engine" {
  export interface Engine {
    _shelby_answer(): void;
    ENV: Record<string, string>;
    FS: {
      chdir(path: string): void;
      isDir(mode: number): boolean;
      mkdirTree(path: string): void;
      readdir(path: string): string[];
      readFile(path: string): Uint8Array<ArrayBuffer>;
      rmdir(path: string): void;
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
