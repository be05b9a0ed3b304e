import type { rollCall } from '../../../classroom/people.ts';
import type { Desk } from './use-class.ts';

/** What each view of the dashboard is given. */
export interface ViewProps {
  desk: Desk;
  roll: ReturnType<typeof rollCall>;
}
