// What ponglab.js, which Emscripten generates, provides to the page.

interface ProgramFileSystem {
    analyzePath(path: string): { exists: boolean };
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    rmdir(path: string): void;
    stat(path: string): { ino: number; mode: number; mtime: Date; size: number };
    unlink(path: string): void;
    utime(path: string, accessTime: number, modificationTime: number): void;
    writeFile(path: string, bytes: Uint8Array): void;
}

interface Program {
    FS: ProgramFileSystem;
    callMain(programArguments: string[]): number;
    // app/platform/page_bridge.cpp defines these two. Their objects are JSON texts.
    handlePageEvent(name: string, eventArguments: string): string;
    handlePageReply(requestId: number, result: string): void;
}

declare function ponglab_entry(options: object): Promise<Program>;

interface Navigator {
    keyboard?: { lock(codes: string[]): Promise<void> };
}
