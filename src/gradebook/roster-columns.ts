export const FIELDS = [
  'name',
  'firstName',
  'lastName',
  'email',
  'id',
  'studentId',
  'login',
  'integrationId',
  'rootAccount',
  'institution',
  'department',
  'group',
] as const;

export type Field = (typeof FIELDS)[number];

/** Headings without case, accents, spaces or punctuation. Moodle translates those it exports. */
const HEADINGS: Record<Field, RegExp> = {
  name: /^((student|learner|participant|employee)s?|(student|learner|participant|employee|full|display)?names?|nombrecompleto|nomcomplet)$/,
  firstName: /^(first|firstname|givenname|forename|vorname|prenom|nombre|nome|voornaam)$/,
  lastName:
    /^(last|lastname|surname|familyname|nachname|nom|nomdefamille|apellidos?|cognome|sobrenome|achternaam)$/,
  email:
    /^((student|learner|work|school|university|primary)?e?mails?(address|adresse|adres)?|(adressede)?courriel|(direccionde)?correo(electronico)?|(indirizzo|enderecode)email)$/,
  id: /^(id|userid|canvasid)$/,
  studentId:
    /^(sisuserid|sisid|idnumber|idnummer|numerodidentification|numerodeid|matrikelnummer|(student|learner|employee)(id|no|number))$/,
  login: /^(sisloginid|loginid|login|username|netid|anmeldename)$/,
  integrationId: /^integrationid$/,
  rootAccount: /^rootaccount$/,
  institution: /^(institution|institucion)$/,
  department: /^(department|abteilung|departement|departamento)$/,
  group: /^(sections?|groups?|team|cohort|gruppen?|groupes?|grupos?)$/,
};

/** Text as it is compared: people vary its case, accents, spacing and punctuation. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function fieldOf(heading: string): Field | undefined {
  const folded = fold(heading);
  return FIELDS.find((field) => HEADINGS[field].test(folded));
}

/** Starts the heading of every column that we add. */
export const COLUMN_PREFIX = 'Tickwise';
