// The parts of the peers' APIs that the adapters use. The packages are not ours to install.

declare module 'almostnode' {
  export class VirtualFS {
    mkdirSync(path: string, options: { recursive: boolean }): void;
    writeFileSync(path: string, text: string): void;
  }
  export const util: { inspect(value: unknown): string };
  export function createRuntime(
    files: VirtualFS,
    options: {
      dangerouslyAllowSameOrigin: true;
      useWorker: boolean;
      onConsole(method: string, args: unknown[]): void;
      onStdout(text: string): void;
    },
  ): Promise<{ runFile(path: string): Promise<unknown> }>;
}

declare module '@scelar/nodepod' {
  interface Pod {
    fs: { writeFile(path: string, text: string): Promise<void> };
    spawn(
      command: string,
      args: string[],
      options: { cwd: string },
    ): Promise<{ on(event: 'output', listener: (text: string) => void): void }>;
  }
  export const Nodepod: {
    boot(options: { serviceWorker: false; workerUrl: string }): Promise<Pod>;
  };
}
