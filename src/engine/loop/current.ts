import { running } from '../kernel/index.ts';
import type { NodeThread } from './node-thread.ts';

/** The running thread, with the parts that the kernel's interface keeps from modules. */
export const currentThread = (): NodeThread => running.thread as NodeThread;
