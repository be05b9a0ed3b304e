import { running } from '../kernel/index.ts';
import type { NodeThread } from './node-thread.ts';

/** The running thread, with the parts that the kernel's interface keeps from modules. */
// eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- every thread is one
export const currentThread = (): NodeThread => running.thread as NodeThread;
