// How the probe, inside a real Node process, speaks to an adapter through the process's output.

/** Holds the run's token. The probe removes it before the program starts. */
export const TOKEN_VARIABLE = 'TICKWISE_PROBE';
/** Set when stdout and stderr share one terminal, so that the probe must mark which is which. */
export const MERGED_VARIABLE = 'TICKWISE_PROBE_MERGED';

/** A stream that the following text belongs to, or, at exit, the longest block in milliseconds. */
type Mark = 'stdout' | 'stderr' | number;

/** Printable, because a terminal may act on control characters. */
export const markText = (token: string, mark: Mark): string => `<${token}:${mark}>`;

export const markPattern = (token: string): RegExp => new RegExp(`<${token}:([\\w.]+)>`);
