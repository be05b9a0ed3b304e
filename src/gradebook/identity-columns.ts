import type { Field } from './roster-columns.ts';
import { nameOf, type Roster, type RosterRow } from './roster.ts';

export interface IdentityColumn {
  heading: string;
  cell: (row: RosterRow) => string;
}

const own = (heading: string, field: Field): IdentityColumn => ({
  heading,
  cell: ({ cells }) => cells[field] ?? '',
});

/** The columns that say who each row is, named and ordered as the roster's system reads them. */
export function identityColumns({ format, fields }: Roster): IdentityColumn[] {
  const present = (...columns: [string, Field][]): IdentityColumn[] =>
    columns.filter(([, field]) => fields.includes(field)).map((column) => own(...column));

  switch (format) {
    case 'canvas':
      // Canvas finds these by position, and refuses a file unless Section comes last.
      return [
        ...(fields.includes('lastName')
          ? [own('LastName', 'lastName'), own('FirstName', 'firstName')]
          : [own('Student', 'name')]),
        own('ID', 'id'),
        own('SIS User ID', 'studentId'),
        own('SIS Login ID', 'login'),
        ...present(['Integration ID', 'integrationId'], ['Root Account', 'rootAccount']),
        own('Section', 'group'),
      ];
    case 'moodle':
      return present(
        ['First name', 'firstName'],
        ['Last name', 'lastName'],
        ['ID number', 'studentId'],
        ['Institution', 'institution'],
        ['Department', 'department'],
        ['Email address', 'email'],
        ['Username', 'login'],
        ['Groups', 'group'],
      );
    case 'plain':
      return [
        { heading: 'Name', cell: nameOf },
        ...present(
          ['Email', 'email'],
          ['ID', 'id'],
          ['Student ID', 'studentId'],
          ['Username', 'login'],
          ['Group', 'group'],
        ),
      ];
  }
}
