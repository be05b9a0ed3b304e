import type { DirectoryNode, FileSystemTree } from '@webcontainer/api';

/** No prototype, so that a folder may be named `constructor`. */
const emptyTree = () => Object.create(null) as FileSystemTree;

export function fileTree(files: Record<string, string>): FileSystemTree {
  const root = emptyTree();
  for (const [path, contents] of Object.entries(files)) {
    const folders = path.split('/');
    const name = folders.pop() ?? path;
    let tree = root;
    for (const folder of folders) {
      tree = ((tree[folder] ??= { directory: emptyTree() }) as DirectoryNode).directory;
    }
    tree[name] = { file: { contents } };
  }
  return root;
}
