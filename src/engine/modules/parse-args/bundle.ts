import type { Bundle } from '../../library/bundle.ts';

export default { node: ['internal/util/parse_args/*'] } satisfies Bundle;
