import { documents } from 'virtual:tickwise/course';

type Document = Awaited<ReturnType<(typeof documents)[string]>>;

/** The pages whose MDX is part of this build, in the form that `getStaticPaths` returns. */
export function pathsOf<Page extends { slug: string; path: string }>(
  pages: Page[],
): { params: { slug: string }; props: { page: Page } }[] {
  return pages
    .filter(({ path }) => path in documents)
    .map((page) => ({ params: { slug: page.slug }, props: { page } }));
}

export async function loadDocument(
  path: string,
): Promise<{ Content: Document['Content']; sections: { id: string; text: string }[] }> {
  const document = await documents[path]?.();
  if (!document) throw new Error(`${path} is not part of this build.`);
  const headings = document.getHeadings().filter(({ depth }) => depth === 2);
  return {
    Content: document.Content,
    sections: headings.map(({ slug, text }) => ({ id: slug, text })),
  };
}
