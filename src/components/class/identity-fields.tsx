import type { JSX } from 'preact';
import type { Learner } from '../../schemas/index.ts';

/** Who a learner is, as the class server asks it. `own` means that they fill it in themselves. */
export function IdentityFields({
  learner,
  own,
}: {
  learner: Learner | undefined;
  own?: boolean;
}): JSX.Element {
  return (
    <>
      <label class="field">
        Name
        <input
          name="name"
          required
          maxLength={200}
          autocomplete={own ? 'name' : 'off'}
          defaultValue={learner?.name}
        />
      </label>
      <fieldset class="class-pair">
        <legend class="muted small">
          {own
            ? 'Give your email, your student id or both, as your instructor knows them.'
            : 'An email, a student id or both, as the roster has them.'}
        </legend>
        <label class="field">
          Email
          <input
            name="email"
            inputMode="email"
            autocapitalize="off"
            maxLength={200}
            autocomplete={own ? 'email' : 'off'}
            defaultValue={learner?.email}
          />
        </label>
        <label class="field">
          Student id
          <input
            name="studentId"
            autocapitalize="off"
            maxLength={200}
            autocomplete="off"
            defaultValue={learner?.studentId}
          />
        </label>
      </fieldset>
    </>
  );
}

export function identityFrom(field: (name: string) => string): Learner {
  return { name: field('name'), email: field('email'), studentId: field('studentId') };
}
