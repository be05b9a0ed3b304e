import type { APIRoute, GetStaticPaths } from 'astro';
import { exercises } from 'virtual:tickwise/course';

export const getStaticPaths: GetStaticPaths = () =>
  exercises.map((exercise) => ({ params: { id: exercise.id }, props: { exercise } }));

export const GET: APIRoute = ({ props }) => Response.json(props.exercise);
